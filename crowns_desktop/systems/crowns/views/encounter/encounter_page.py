"""The Encounter screen."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from crowns_desktop.engine import record_edits
from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.words import capitalized, counted
from crowns_desktop.systems.crowns.combat import fight, morale
from crowns_desktop.systems.crowns.combat.records import FIGHT, Encounter, Foe
from crowns_desktop.systems.crowns.referee.encounter import add_foes, ending, infection, meeting, preparing, rounds
from crowns_desktop.systems.crowns.referee.encounter.records import Infection
from crowns_desktop.systems.crowns.views.encounter import (
    bestiary_tabs,
    foe_boxes,
    monster_parts,
    parley_tab,
    party_boxes,
)
from crowns_desktop.systems.crowns.vocabulary.screen_keys import BESTIARY_TAB, FIGHT_TAB, PARLEY_TAB, PREPARED_TAB
from crowns_desktop.views.on_demand import OnDemand
from crowns_desktop.views.pages import Chip, Chips, Dots, Group, InfoBox, Line, Page, Paragraph, Part, switch

_MOST_NAMED = 3
_TABS = {FIGHT_TAB: "Fight", PARLEY_TAB: "Parley", PREPARED_TAB: "Prepared", BESTIARY_TAB: "Bestiary"}


def page(campaign: Campaign, tab: str = "") -> Page:
    builders = {
        FIGHT_TAB: _fight_tab,
        PARLEY_TAB: parley_tab.tab,
        PREPARED_TAB: bestiary_tabs.prepared_tab,
        BESTIARY_TAB: bestiary_tabs.bestiary_tab,
    }
    return replace(builders.get(tab, _fight_tab)(campaign), tabs=_TABS)


def _whose_turn(campaign: Campaign) -> str:
    acting = fight.acting(campaign)
    if not fight.standing(campaign):
        return "no foe is left standing"
    if not acting:
        return "everyone has acted"
    names = [(campaign.characters.get(who) or campaign.get(Foe, who)).name for who in acting]
    side = "the party" if acting[0] in campaign.characters else "the foes"
    return f"{', '.join(names) if len(names) <= _MOST_NAMED else side} to act"


def _scene(now: Encounter) -> str:
    facts = (
        f"{now.distance} ft away" if now.distance else "",
        "" if now.disposition is None else meeting.DISPOSITIONS[now.disposition].lower(),
        "" if now.reaction is None else meeting.REACTIONS[now.reaction].lower(),
    )
    return " · ".join(filter(None, (now.name, *facts)))


def _fight_actions(campaign: Campaign, now: Encounter) -> Iterator[Action]:
    standing = fight.standing(campaign)
    if now.round:
        yield Action("Next round", rounds.next_round, "Initiative is rolled again", urgent=bool(standing))
        yield Action("They are outmatched", morale.outmatched, "Each foe makes a rally save")
        turn = " A turn passes." if now.dungeon else ""
        yield Action("End the fight", ending.end_fight, f"Roll wear for what was used.{turn}", urgent=not standing)
        return
    lurking = now.ambush == "none" and now.disposition is None and any("ambusher" in foe.traits for foe in standing)
    likely = "foes" if lurking else now.ambush
    yield Action(
        "Roll initiative", intent(rounds.begin, "none"), "A COR save each, to act first", urgent=likely == "none"
    )
    yield Action(
        "Party ambushes", intent(rounds.begin, "party"), "Not while it carries a light", urgent=likely == "party"
    )
    yield Action("Foes ambush", intent(rounds.begin, "foes"), "Alert and Scout may foil it", urgent=likely == "foes")
    yield Action("Hide", rounds.hide, "A COR save each, with somewhere to hide and no light")
    yield Action("No fight", rounds.walk_away, "They pass by, or the party does")


def _about(campaign: Campaign, now: Encounter) -> InfoBox:
    foes, on = fight.foes_of(campaign), infection.in_play(campaign)
    chips = [switch(now, "dungeon", "In a dungeon", "The fight takes a turn, and polearms have −2")]
    if any("infects" in foe.traits for foe in foes):
        chips.append(Chip("Zombie infection", on, intent(infection.switch, not on), "The book’s optional rule"))
    lore = dict.fromkeys(
        f"{add_foes.unnumbered(foe.name)}: {foe.notes} {foe.wants}" for foe in foes if foe.wants or foe.notes
    )
    parts: tuple[Part, ...] = (
        *(Paragraph(text, soft=True) for text in lore),
        Paragraph(now.notes, record_edits.editing(now, "notes"), "Notes"),
        Chips("", tuple(chips)),
    )
    menu = (
        Action("Keep among the prepared", intent(preparing.duplicate, FIGHT)),
        Action("Drop it, with no wear", rounds.walk_away),
    )
    return InfoBox(FIGHT, now.name, parts, rename=record_edits.editing(now, "name"), menu=menu)


def _infections(campaign: Campaign) -> Group:
    def box(one: Infection) -> InfoBox:
        victim = campaign.character(one.character)
        stage = "Debilitating, and plain to see" if infection.is_debilitating(one) else "Easily hidden"
        days = Line(
            "Days", dots=Dots(one.days, min(one.days, one.passed), record_edits.editing(one, "passed"), "blood")
        )
        return InfoBox(
            one.id, victim.name, (days,), stage, "monster-zombie", menu=(record_edits.deleting(one, "Cure"),)
        )

    return Group("Infected, in secret", tuple(map(box, campaign.in_order(Infection))))


def _no_fight(campaign: Campaign) -> Page:
    def ready(plan: Encounter) -> InfoBox:
        foes = fight.foes_of(campaign, plan.id)
        begin = Action("Begin", intent(preparing.begin, plan.id))
        art = monster_parts.art_of(foes[0]) if foes else "monster-other"
        return InfoBox(plan.id, plan.name, (), counted(len(foes), "foe"), art, actions=(begin,))

    advice = "No fight is at hand. Add a foe, roll a meeting, or begin an encounter that you have prepared."
    actions = (
        Action("Add a foe", add_foes.add, urgent=True),
        Action("Meet in a dungeon", intent(meeting.meet, "", True), "With variant, number, distance and disposition"),
        Action("Meet in the wilds", intent(meeting.meet, "", False), "With variant, number and reaction"),
    )
    plans = Group("Prepared", tuple(map(ready, bestiary_tabs.prepared(campaign))), columns=3)
    return Page((Group("", (), empty=advice), plans, _infections(campaign)), "All is quiet", actions)


def _fight_tab(campaign: Campaign) -> Page:
    if (now := fight.current(campaign)) is None:
        return _no_fight(campaign)
    acting = fight.acting(campaign)
    foes = OnDemand(lambda foe: foe_boxes.foe_box(campaign, now, foe, foe.id in acting), fight.standing(campaign))
    party = OnDemand(lambda one: party_boxes.member_box(campaign, now, one, one.id in acting), campaign.party())
    beaten = tuple(foe_boxes.beaten_box(foe) for foe in fight.foes_of(campaign) if foe.fate != "standing")
    groups = (
        Group(
            "Foes",
            foes,
            empty="No foe is standing. End the fight, or add one.",
            actions=(Action("+ Add a foe", add_foes.add),),
            columns=3,
        ),
        Group("The party", party, empty="Nobody is in the party yet. Roll an adventurer.", columns=3),
        Group("Out of the fight", beaten, columns=3),
        Group("The scene", (_about(campaign, now),), columns=1),
        _infections(campaign),
    )
    subtitle = f"Round {now.round} · {_whose_turn(campaign)}" if now.round else _scene(now)
    return Page(groups, subtitle, tuple(_fight_actions(campaign, now)))


def on_paper(campaign: Campaign) -> Sequence[Group]:
    return bestiary_tabs.cards(campaign)


def _as_seen(foe: Foe, acting: bool) -> InfoBox:
    if foe.fate != "standing":
        return InfoBox(foe.id, foe.name, (), foe_boxes.FATES[foe.fate], monster_parts.art_of(foe), faded=True)
    states = (
        "" if foe.resolve else "bloodied",
        "wounded" if foe.wounded else "",
        *(state.name for field, state in foe_boxes.STATES.items() if getattr(foe, field)),
    )
    seen = ", ".join(filter(None, states)).capitalize()
    return InfoBox(
        foe.id,
        foe.name,
        (),
        seen,
        monster_parts.art_of(foe),
        badge="Acting" if acting else "",
        tone="blood" if acting else "ink",
    )


def for_players(campaign: Campaign) -> Sequence[Group]:
    """Of the campaign as they know it."""
    if (now := fight.current(campaign)) is None or not now.round:
        return ()
    acting = fight.acting(campaign)
    seen = tuple(_as_seen(foe, foe.id in acting) for foe in fight.foes_of(campaign))
    turn = _whose_turn(campaign) if fight.in_sight(campaign) else "no foe is in sight"
    return [Group(f"Round {now.round}", seen, f"{capitalized(turn)}.", "Nothing can be seen yet.", columns=3)]
