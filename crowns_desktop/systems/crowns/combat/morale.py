"""A monster's saves, its loss of DEF, and its will to go on."""

from collections.abc import Iterable
from typing import NamedTuple

from crowns_desktop.engine import questions
from crowns_desktop.engine.dice import d20
from crowns_desktop.engine.dice.d20 import RollUnder
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.inventory import slots
from crowns_desktop.engine.modifiers.terms import Term, listed
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option, Question
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.combat import fight, foe_traits
from crowns_desktop.systems.crowns.combat.records import Fate, Foe
from crowns_desktop.systems.crowns.traits import with_traits

_ENDS: dict[Fate, str] = {"defeated": "is defeated", "dead": "dies", "fled": "flees", "surrendered": "surrenders"}


class Shock(NamedTuple):
    """A rally that is due."""

    who: str
    cause: str


def save(
    play: Play,
    foe: Foe,
    title: str,
    stakes: str = "",
    modifier: int = 0,
    outcomes: tuple[str, str] = ("", ""),
    leader: Foe | None = None,
    second_try: str = "",
) -> Asking[bool]:
    """Every save of a monster's is on MOR. `second_try` names what lets it reroll a failure."""
    form = Form()

    def weigh() -> tuple[int, str]:
        led = leader if leader and form.toggle("led", f"{leader.name} is within 45 ft", True) else None
        amount = modifier + d20.modifier(form)
        shown = listed([Term("situation", amount)] if amount else [])
        return (led or foe).morale + amount, f"{f'{led.name}’s ' if led else ''}MOR {(led or foe).morale}{shown}"

    def question() -> Question:
        target, working = weigh()
        return RollUnder(target).question(title, f"{stakes} {working}.")

    faces = questions.faces_of((yield from form.ask(question)))
    target, working = weigh()
    for why in filter(None, (second_try, "Its free reroll" if "rerolls" in foe.traits else "")):
        if not RollUnder(target).succeeds(faces[-1]):
            faces += ((yield from RollUnder(target).roll(f"{title}, again", f"{why}.")),)
    succeeded = RollUnder(target).succeeds(faces[-1])
    play.log(title, f"{'Succeeds' if succeeded else 'Fails'} ({working}). {outcomes[not succeeded]}".strip(), faces)
    return succeeded


def plain_save(play: Play, foe_id: str) -> Asking[None]:
    foe = fight.able(play, foe_id)
    play.name = f"{foe.name}’s save"
    yield from save(play, foe, f"{foe.name} saves MOR")


def _why_no_rally(play: Play, foe: Foe) -> str:
    if "immune to peril" in foe.traits:
        return f"{foe.name} is immune to peril, and never has to rally."
    if foe.rallied_in == max(1, fight.at_hand(play).round):
        return f"{foe.name} has already rallied in this round."
    return ""


def rally(play: Play, foe_id: str, cause: str) -> Asking[None]:
    foe = play.campaign.get(Foe, foe_id)
    if foe.fate != "standing" or _why_no_rally(play, foe):
        return
    play.put(replace(foe, rallied_in=max(1, fight.at_hand(play).round)))
    leaders = (one for one in fight.standing(play.campaign) if "leader" in one.traits and one.morale > foe.morale)
    leader = max(leaders, key=lambda one: one.morale, default=None)
    outcomes = ("It fights on.", "It breaks.")
    if (yield from save(play, foe, f"{foe.name} rallies", f"{cause}.", 0, outcomes, leader)):
        return
    options = (Option("fled", "It flees", suggested=True), Option("surrendered", "It surrenders"))
    chosen = yield from questions.choose(f"{foe.name} breaks", options, f"{cause}, and its rally failed.")
    yield from defeat(play, foe_id, "fled" if chosen == "fled" else "surrendered")


def outmatched(play: Play, foe_id: str = "") -> Asking[None]:
    """One foe, or each of them, sees that it is hopelessly outgunned or outnumbered."""
    foes = [fight.able(play, foe_id)] if foe_id else fight.in_sight(play.campaign)
    reasons = [_why_no_rally(play, foe) for foe in foes]
    if all(reasons):
        raise Refusal(reasons[0] if len(foes) == 1 else "Each foe is immune to peril, or has rallied in this round.")
    play.name = "call for a rally"
    for foe in foes:
        yield from rally(play, foe.id, "It is outmatched")


def _strength(foe: Foe) -> tuple[bool, bool, int]:
    return "warband scale" in foe.traits, "leader" in foe.traits, foe.full_resolve + foe.full_defiance + foe.morale


def take_out(play: Play, foe_id: str, fate: Fate) -> list[Shock]:
    foe = play.put(replace(fight.able(play, foe_id), fate=fate))
    play.name = play.name or f"take {foe.name} out of the fight"
    play.tell(f"{foe.name} {_ENDS[fate]}")
    if (book := foe_traits.grimoire_of(foe)) and "grimoire" in foe.traits and fate != "fled":
        dropped = with_traits(replace(slots.new_item(play, book), marked=foe.spell_dots), unidentified=True)
        slots.put_down(play, dropped)
        play.put(replace(foe, spell=""))
        play.notify(f"{foe.name} drops a grimoire", "It lies on the ground.")
    weaker = (ally for ally in fight.in_sight(play.campaign) if _strength(ally) < _strength(foe))
    return [Shock(ally.id, f"{foe.name}, a stronger ally, is beaten") for ally in weaker]


def defeat(play: Play, foe_id: str, fate: Fate = "defeated") -> Asking[None]:
    """Take a foe out of the fight. Its weaker allies must rally."""
    yield from rally_after(play, take_out(play, foe_id, fate))


def rally_after(play: Play, shocks: Iterable[Shock]) -> Asking[None]:
    for shock in shocks:
        yield from rally(play, shock.who, shock.cause)


def take_defiance(play: Play, foe_id: str, points: int, critical: bool) -> list[Shock]:
    """Its first critical damage calls for a rally, which is left to the caller."""
    foe = fight.able(play, foe_id)
    left = max(0, foe.defiance - points)
    play.put(replace(foe, defiance=left, wounded=foe.wounded or critical))
    play.log(f"{foe.name} loses {points} DEF", f"DEF {left}.")
    if not left:
        return take_out(play, foe_id, "defeated")
    return [Shock(foe_id, "Its first critical damage")] if critical and not foe.wounded else []


def lose_defiance(play: Play, foe_id: str, points: int, critical: bool) -> Asking[bool]:
    """True if that, or the rally that it calls for, puts it out of the fight."""
    yield from rally_after(play, take_defiance(play, foe_id, points, critical))
    return play.campaign.get(Foe, foe_id).fate != "standing"
