"""The long rest, with salve and its actions: cook, forage, revel, and an Armorer's repairs."""

from collections import Counter
from collections.abc import Iterator

from crowns_desktop.engine import questions
from crowns_desktop.engine.inventory.slots import title
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Offer, Option
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Item
from crowns_desktop.systems.crowns.character import checks, conditions, roles
from crowns_desktop.systems.crowns.character.checks import Check
from crowns_desktop.systems.crowns.character.feats import rank
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.gear.modifier_rules import score
from crowns_desktop.systems.crowns.state import Unfinished, character_state, set_character_state, standing
from crowns_desktop.systems.crowns.time import clock, days
from crowns_desktop.systems.crowns.vocabulary.durations import WATCH

_NONE = "none"
_AUDIENCE = {"instrument": 1, "master-instrument": 2}


def long_rest(play: Play, resters: list[Character], turns: int = WATCH) -> Asking[None]:
    ids = tuple(one.id for one in resters)

    def reward() -> Asking[None]:
        return _recover(play, [one for one in standing(play.campaign) if one.id in ids])

    unfinished = Unfinished(what="long rest", who=ids)
    yield from clock.pass_time(play, turns, days.Pastime(busy=True, reward=reward, unfinished=unfinished))


def _recover(play: Play, resters: list[Character]) -> Asking[None]:
    play.tell("A long rest")
    ids = [one.id for one in resters]
    chosen: dict[str, str] = {}
    for one in resters:
        set_character_state(play, one.id, revel_rerolls=0)
        if one.is_adventurer:
            chosen[one.id] = yield from questions.choose(f"{one.name}’s long rest", _actions(play, one, resters))
    for one in resters:
        notes = [conditions.restore(play, one.id)]
        if chosen.get(one.id) != "forage":
            notes.append(conditions.clear(play, one.id, conditions.ended_by(play.campaign, "short", "long")))
        if play.character(one.id).tracks != one.tracks or any(notes[1:]):
            play.tell(f"{one.name} rests", " ".join(notes).strip())
    # Foragers go first, so that the cooks have what they found. Nothing clears a forager's own conditions.
    patients = [who for who in ids if chosen.get(who) != "forage"]
    for action, rule, among in (("forage", _forage, ids), ("cook", _cook, patients), ("mend", _mend, ids)):
        for who in (who for who in chosen if chosen[who] == action):
            yield from rule(play, who, among)
    for who in chosen:
        yield from _salve(play, who, patients)
    yield from _revel(play, [who for who in chosen if chosen[who] == "revel"], ids)
    yield from clock.after_rest(play, resters, "long")


def _wounded(play: Play, ids: list[str]) -> list[Character]:
    curable = conditions.has_remedy(play.campaign, "wounded")
    return [play.character(who) for who in ids if curable and conditions.held(play.campaign, who, ["wounded"])]


def _actions(play: Play, one: Character, resters: list[Character]) -> Iterator[Option]:
    company = sum(other.is_adventurer for other in resters) > 1
    can_cook = gear.carried(play.campaign, one.id, "pots") and (company or days.has_food(play.campaign, one))
    if can_cook and _wounded(play, [other.id for other in resters]):
        yield Option("cook", "Cook", "A ration and a COR or SEN save clear one Wounded.", costs=True)
    yield Option("forage", "Forage", "d3 rations for the party, but your own conditions stay.")
    if company:
        yield Option("revel", "Revel", "If two or more do, each gains a free reroll.")
    if _mendable(play, one, [other.id for other in resters], 2):
        yield Option("mend", "Mend gear", "Armorer: clear dots on arms, armor or ammunition.")
    yield Option(_NONE, "Just rest", suggested=True)


def _salve(play: Play, who: str, ids: list[str]) -> Asking[None]:
    salves, wounded = gear.carried(play.campaign, who, "salve"), _wounded(play, ids)
    if not (salves and wounded):
        return
    name = play.character(who).name
    options = (*(Option(one.id, f"Use it on {one.name}", costs=True) for one in wounded), Option(_NONE, "Keep it"))
    if (patient := (yield from questions.choose(f"{name}’s salve", options, "A dot clears one Wounded."))) != _NONE:
        gear.mark(play, salves[0].id)
        on = "" if patient == who else f" on {play.character(patient).name}"
        play.tell(f"{name} uses salve{on}", conditions.clear(play, patient, ["wounded"], 1))


def _cook(play: Play, who: str, ids: list[str]) -> Asking[None]:
    cook = play.character(who)
    gourmand = rank(cook, "gourmand")
    served: list[str] = []
    for helping in range((1, 2, 2, 3)[gourmand]):
        # Only the second helping of a second-rank Gourmand may go to the same person.
        wounded = [one for one in _wounded(play, ids) if one.id not in served or (helping == 1 and gourmand > 1)]
        if not wounded or not days.has_food(play.campaign, play.character(who)):
            if not helping:
                why = "There is no ration to cook." if wounded else "Nobody who stays in camp is Wounded."
                play.tell(f"{cook.name} does not cook", why)
            return
        options = [Option(one.id, one.name, suggested=True, costs=helping > 0) for one in wounded]
        if helping:
            options.append(Option(_NONE, "No more", suggested=True))
        asking = f"Who gets {'another helping' if helping else f'{cook.name}’s cooking'}?"
        if (patient := (yield from questions.choose_one(asking, options, "It takes a dot of rations."))) == _NONE:
            return
        days.use_ration(play, who)
        attribute = max(("COR", "SEN"), key=lambda key: score(play.campaign, cook, key))
        check = Check(
            who, attribute, f"{cook.name} cooks", stakes="Success clears one Wounded.", failure="The ration is wasted."
        )
        if gourmand or (yield from checks.save(play, check)).succeeded:
            play.tell(f"{play.character(patient).name} eats well", conditions.clear(play, patient, ["wounded"], 1))
        served.append(patient)


def _forage(play: Play, who: str, ids: list[str]) -> Asking[None]:
    name, dice = play.character(who).name, 1
    if tools := gear.carried(play.campaign, who, "forage"):
        options = (
            *(Option(tool.id, f"Mark a dot on {title(play, tool)}", "d3 more", costs=True) for tool in tools),
            Option(_NONE, "Go without", suggested=True),
        )
        asking, offer = f"Does {name}’s gear suit this place?", Offer(who, matters=True, decline=_NONE)
        if (tool := (yield from questions.choose(asking, options, offer=offer))) != _NONE:
            gear.mark(play, tool)
            dice = 2
    faces = yield from questions.roll(f"{name} forages", (3,) * dice, "This many dots of rations are cleared.")
    given: list[str] = []
    for left in range(sum(faces), 0, -1):
        short = [one for one in map(play.character, ids) if "rations" in one.tracks and one.tracks["rations"].value]
        if not short:
            break
        options = tuple(
            Option(one.id, one.name, f"{one.tracks['rations'].value} marked", suggested=True) for one in short
        )
        enough = left >= sum(one.tracks["rations"].value for one in short)
        taker = short[0].id if enough else (yield from questions.choose_one(f"Who gets a ration? {left} left", options))
        gear.mark_supply(play, taker, "rations", -1)
        given.append(play.character(taker).name)
    shares = ", ".join(f"{count} for {taker}" for taker, count in Counter(given).items())
    play.tell(f"{name} forages", f"Rations: {shares}." if given else "Nobody has room for more rations.", faces)


def _mendable(play: Play, armorer: Character, ids: list[str], effort: int) -> list[Item]:
    skill = rank(armorer, "armorer")
    fine = ("silver", "masterwork") if skill > 2 and effort > 1 else ()
    worn = (item for who in ids for item in play.campaign.within(who) if item.marked and skill)
    return [item for item in worn if item.kind in ("weapon", "armor", "ammo") and gear.make_of(item) in ("", *fine)]


def _mend(play: Play, who: str, ids: list[str]) -> Asking[None]:
    """One dot at the first rank and two after it; a silver or masterwork dot takes the whole rest."""
    armorer = play.character(who)
    effort = min(2, rank(armorer, "armorer"))
    while effort > 0 and (worn := _mendable(play, armorer, ids, effort)):
        options = (Option(item.id, title(play, item), f"{item.marked} marked", item.art, True) for item in worn)
        item = gear.mark(play, (yield from questions.choose_one(f"What does {armorer.name} mend?", options)), -1)
        effort -= 2 if gear.make_of(item) else 1
        play.tell(f"{armorer.name} mends {title(play, item)}", "A dot is cleared.")


def _revel(play: Play, revelers: list[str], ids: list[str]) -> Asking[None]:
    if len(revelers) == 1:
        play.tell(f"{play.character(revelers[0]).name} revels alone", "It takes two to earn a reroll.")
    if len(revelers) < 2:
        return
    cheered = list(revelers)
    for who in revelers:
        seats = max((count for kind, count in _AUDIENCE.items() if gear.carried(play.campaign, who, kind)), default=0)
        for _ in range(seats):
            if audience := [
                one for one in map(play.character, ids) if one.id not in cheered and not roles.is_animal(one)
            ]:
                options = (Option(one.id, one.name, "Gains a free reroll", suggested=True) for one in audience)
                cheered.append(
                    (yield from questions.choose_one(f"Who hears {play.character(who).name} play?", options))
                )
    for who in cheered:
        set_character_state(play, who, revel_rerolls=character_state(play.character(who)).revel_rerolls + 1)
    play.tell("A revel", f"A free reroll each for {', '.join(play.character(who).name for who in cheered)}.")
