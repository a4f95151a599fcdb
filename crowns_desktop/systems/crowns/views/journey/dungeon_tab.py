"""The Journey screen's Dungeon tab: this turn's actions, and the obstacles in the way."""

from collections.abc import Iterator

from crowns_desktop.engine import record_edits
from crowns_desktop.engine.actions import Action, intent, setter
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.dungeons import Obstacle
from crowns_desktop.systems.crowns.character.saves import can_break_locks
from crowns_desktop.systems.crowns.place.whereabouts import (
    is_reckless,
    journey,
    mode,
    overrule,
)
from crowns_desktop.systems.crowns.referee.journey import doors, dungeon, obstacles, turns
from crowns_desktop.systems.crowns.state import is_down
from crowns_desktop.views.pages import Chip, Chips, Dots, Figure, Figures, Group, InfoBox, Line, Paragraph, Part, switch

_ART = {"door": "door", "trap": "trap", "portcullis": "portcullis", "opening": "pickaxe"}
_CLEARED = {"door": "Open", "trap": "Disarmed", "portcullis": "Lifted", "opening": "Open"}
_FASTENINGS = {"secret": "Secret", "locked": "Locked", "stuck": "Stuck", "nailed": "Nailed", "barricaded": "Barricaded"}


def groups(campaign: Campaign) -> Iterator[Group]:
    if mode(campaign) == "dungeon":
        yield Group("", (_turn(campaign),), columns=1)
        explorers = (one for one in campaign.party() if one.is_adventurer or turns.specialties(one))
        yield Group("", tuple(_explorer(campaign, one) for one in explorers), columns=4)
    else:
        advice = "When the party goes underground, choose Dungeon on the clock. Obstacles can be prepared before then."
        yield Group("This turn", (), empty=advice)
    known = sorted(campaign.in_order(Obstacle), key=lambda one: one.cleared)
    actions = [
        Action(preset.name, intent(obstacles.add, key), group="+ Add an obstacle")
        for key, preset in obstacles.PRESETS.items()
    ]
    if any(one.cleared for one in known):
        actions.insert(0, Action("Remove the cleared", obstacles.forget_cleared))
    yield Group(
        "Obstacles",
        tuple(_obstacle(campaign, one) for one in known),
        empty="Add a door, a trap, a portcullis or an opening that takes WORK.",
        actions=tuple(actions),
    )


def _turn(campaign: Campaign) -> InfoBox:
    known, reckless = journey(campaign), is_reckless(campaign)
    chips = (
        Chip("Reckless", known.reckless, intent(overrule, reckless=not known.reckless), "Noisy, and blind to traps"),
        Chip("The place is lit", known.lit, intent(overrule, lit=not known.lit), "By sconces, braziers or daylight"),
    )
    actions = (
        Action("Next turn", dungeon.end_turn, "With a free move of one small room", urgent=True),
        Action("Move", dungeon.move, "A turn: three small rooms, or 120 ft"),
        Action("Run", intent(dungeon.move, running=True), "A reckless turn: five small rooms, or 200 ft"),
        Action("Short rest", dungeon.short_rest, "A turn: 2d6 resolve"),
        Action("Hide…", dungeon.hide, "A COR save each, when a monster comes in"),
        Action("Roll for monsters", turns.make_noise, "An extra roll, for noise"),
    )
    return InfoBox(
        "turn",
        "This turn",
        (Chips("", chips),),
        badge="Reckless" if reckless else "",
        actions=actions,
        tone="blood" if reckless else "ink",
    )


def _explorer(campaign: Campaign, one: Character) -> InfoBox:
    if is_down(one):
        tend = Action("Tend", intent(dungeon.tend, one.id), urgent=True)
        return InfoBox(one.id, one.name, badge="Incapacitated", actions=(tend,), tone="blood", character=one.id)
    did = turns.acts(campaign).get(one.id)
    trade = "" if one.is_adventurer else f" · {' or '.join(turns.specialties(one))} work only"
    actions = [Action("Other…", intent(dungeon.other_action, one.id), "Any other ten minutes’ work")]
    if turns.can_act(one, "SEN"):
        actions.insert(0, Action("Search", intent(dungeon.search, one.id), "A SEN save, over a 15 ft square"))
    return InfoBox(
        one.id,
        one.name,
        subtitle=f"{did} · hands busy" if did else f"On guard{trade}",
        actions=tuple(actions),
        menu=(Action("Give the action back", intent(turns.take_back, one.id)),) if did else (),
        faded=bool(did),
        character=one.id,
    )


def _obstacle(campaign: Campaign, one: Obstacle) -> InfoBox:
    closing = record_edits.editing(one, "cleared").to(False)
    if one.sort == "opening":
        closing = intent(obstacles.set_worked, one.id, 0)
    undo = Action("Reset it" if one.sort == "trap" else "Close it", closing)
    done = Action(f"Mark as {_CLEARED[one.sort].lower()}", record_edits.editing(one, "cleared").to(True))
    notes = Paragraph(one.notes, record_edits.editing(one, "notes"), "What it does" if one.sort == "trap" else "Notes")
    return InfoBox(
        one.id,
        one.name,
        (*_parts(one), notes),
        art=_ART[one.sort],
        rename=record_edits.editing(one, "name"),
        badge=_CLEARED[one.sort] if one.cleared else "Not found" if one.secret else "",
        actions=tuple(_door_actions(campaign, one) if one.sort == "door" else _actions(one)),
        menu=(undo if one.cleared else done, record_edits.deleting(one)),
        tone="arcane" if one.secret and not one.cleared else "ink",
        faded=one.cleared,
    )


def _parts(one: Obstacle) -> Iterator[Part]:
    if one.sort == "door" and not one.cleared:
        yield Chips("", tuple(switch(one, field, label) for field, label in _FASTENINGS.items()))
    elif one.sort == "trap" and not one.cleared:
        yield Chips("", (switch(one, "secret", "Hidden", "Until a search finds it"),))
        saves = ("COR", "SEN", "VIT", "WIL", "")
        chips = (Chip(key or "None", key == one.save, record_edits.editing(one, "save").to(key)) for key in saves)
        yield Chips("Avoided by", tuple(chips), one_of=True)
    elif one.sort == "portcullis" and not one.cleared:
        yield Paragraph("Two to four lift, and two VIT saves must succeed together.", soft=True)
    elif one.sort == "opening":
        scale = "1–3 for vines or loose bricks, 4–6 for rubble, 7 or more for sealed stone"
        yield Figures((Figure("WORK", one.work, setter(obstacles.set_work, one.id), hint=scale),))
        dots = Dots(one.work, min(one.worked, one.work), setter(obstacles.set_worked, one.id))
        yield Line(f"{one.work - dots.marked} left", dots=dots)
        yield Chips("", (switch(one, "secret", "Hidden"), switch(one, "noisy", "Noisy", "Each try rolls for monsters")))


def _actions(one: Obstacle) -> Iterator[Action]:
    if one.cleared:
        return
    if one.sort == "trap":
        yield Action("Trigger", intent(obstacles.trigger, one.id), "It goes off on 5–6")
        yield Action("Disarm", intent(obstacles.disarm, one.id), "An action and a COR save. Failure sets it off")
    elif one.sort == "portcullis":
        yield Action("Lift…", intent(obstacles.lift, one.id))
    else:
        yield Action("Work…", intent(obstacles.work, one.id), "An action and a VIT save each, with tools")


def _door_actions(campaign: Campaign, door: Obstacle) -> Iterator[Action]:
    barred = door.nailed or door.barricaded
    if not door.cleared:
        if door.locked:
            yield Action("Pick", intent(doors.pick, door.id), "A COR save. Failure marks the lockpicks")
            if any(can_break_locks(campaign, one) for one in campaign.party()):
                yield Action("Break the lock", intent(doors.break_lock, door.id), "A Locksmith’s quiet VIT save")
        if door.locked or door.stuck or barred:
            yield Action("Force", intent(doors.force, door.id), "A VIT save, and a roll for monsters")
        if not door.stuck:
            yield Action("Use the key" if door.locked else "Open", intent(doors.open_up, door.id))
        if barred:
            yield Action("Monsters batter it", intent(doors.batter, door.id), "A MOR save for each thing that holds it")
    if not door.nailed:
        yield Action("Nail it shut", intent(doors.shut, door.id, True), "An action, and a dot of nails", "Bar")
    if not door.barricaded:
        yield Action("Barricade it", intent(doors.shut, door.id, False), "An action", "Bar")
