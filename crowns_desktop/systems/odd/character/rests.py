"""Tending, healing, resting and the passing of time."""

from collections.abc import Sequence

from crowns_desktop.engine import clock, questions
from crowns_desktop.engine.acting import absence, present
from crowns_desktop.engine.dice import notation
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option, Question
from crowns_desktop.engine.skirmishes import ending
from crowns_desktop.engine.skirmishes.foes import round_of
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import counted
from crowns_desktop.systems.odd import defaults
from crowns_desktop.systems.odd.character import damage, werewolf
from crowns_desktop.systems.odd.foes import FOES
from crowns_desktop.systems.odd.state import (
    able,
    character_state,
    full_score,
    helpless,
    minutes,
    set_character_state,
    set_minutes,
    set_score,
)
from crowns_desktop.systems.odd.terms import HP, SCORES
from crowns_desktop.systems.odd.traits import with_traits


def tend(play: Play, who: str) -> None:
    name = play.character(who).name
    play.name = play.name or f"tend {name}"
    set_character_state(play, who, critical=False, untended=0)
    play.tell(f"{name} is tended", "No longer critically hurt.")


def tend_as_action(play: Play, helper: str, who: str) -> None:
    tend(play, who)
    FOES.act(play, helper)


def heal(play: Play, healer_id: str) -> Asking[None]:
    healer = able(play, healer_id)
    hurt = [
        Option(one.id, one.name, f"HP {hp.value} of {hp.maximum}", suggested=True)
        for one in play.campaign.party()
        if one.id != healer_id and ((hp := one.tracks[HP]).value < hp.maximum or character_state(one).critical)
    ]
    if not hurt:
        raise Refusal(f"None of {healer.name}’s allies has lost HP.")
    patient = play.character((yield from questions.choose_one("Heal whom?", hurt)))
    total, faces = yield from notation.roll_total(f"{healer.name} heals {patient.name}", "d4+2", "d4+2 HP.")
    hp = play.put(patient.with_track(HP, patient.tracks[HP].value + total)).tracks[HP]
    play.name = f"heal {patient.name}"
    FOES.act(play, healer_id)
    play.tell(f"{healer.name} heals {patient.name} for {total}", f"HP {hp.value} of {hp.maximum}.", faces)
    if character_state(patient).critical:
        tend(play, patient.id)


def rest(play: Play, who: str | None = None) -> Asking[None]:
    """One character's rest, which others may join; with None, the party's."""
    form, party, days = Form(), play.campaign.party(), defaults.FULL_REST.value(play.campaign)
    if who:
        present(play, who)
    if not party:
        raise Refusal("There is nobody in the party.")

    def resting() -> list[str]:
        return [one.id for one in party if form.toggle(f"who {one.id}", one.name, who in (None, one.id))]

    def question() -> Question:
        options = (
            Option("short", "Short rest", "A few minutes: all HP, and firearms reloaded", suggested=True),
            Option("full", "Full rest", f"{counted(days, 'day')}: scores as well"),
        )
        return Question("Rest", options=options) if resting() else Question("Rest", "Choose who rests.")

    full = (yield from form.ask(question)) == "full"
    play.name = f"a {'full' if full else 'short'} rest"
    yield from pass_time(play, days * clock.DAY if full else clock.TURN, resting() if full else ())
    _rest(play, [key for key in resting() if not absence(play.character(key))], full)


def _rest(play: Play, resting: Sequence[str], full: bool) -> None:
    helped = any(not helpless(play.character(who)) for who in resting)
    for who in resting:
        character = play.character(who)
        if character_state(character).critical:
            if not helped:
                raise Refusal(f"{character.name} must be tended first, or rest with someone who can do it.")
            tend(play, who)
        set_character_state(play, who, drained=False)
        most = character.tracks[HP].maximum
        play.put(play.character(who).with_track(HP, most))
        restored = {
            key: full_score(character, key) for key in SCORES if full and key in character_state(character).lost
        }
        for key, score in restored.items():
            set_score(play, who, key, score, score)
        for item in play.campaign.items_of(who):
            play.put(with_traits(item, unloaded=False, hurt=0))
        gains = ", ".join(f"{key} {value}" for key, value in {"HP": most, **restored}.items())
        play.tell(f"{character.name} takes a {'full' if full else 'short'} rest", f"Back to {gains}.")
        play.system.follow_rest(play, who, "full" if full else "short")


def _end_any_fight(play: Play) -> Asking[None]:
    """None lasts through a wait or a rest."""
    if round_of(play.campaign):
        yield from ending.close(play, FOES)
        play.tell("The fight ends", mark="event")


def pass_time(play: Play, length: int, resting: Sequence[str] = ()) -> Asking[None]:
    yield from _end_any_fight(play)
    yield from elapse(play, length, resting)


def elapse(play: Play, length: int, resting: Sequence[str] = ()) -> Asking[None]:
    """A werewolf's 20 minutes run out first, and then the hour in which the critically hurt need care."""
    here = [one.id for one in sorted(play.campaign.characters.values(), key=lambda one: one.position) if not one.absent]
    for who in here:
        yield from _prowl(play, who, length, who in resting)
    helped = any(not helpless(one) for one in play.campaign.party())
    for who in here:
        yield from _lie_hurt(play, who, length, helped)
    set_minutes(play, minutes(play.campaign) + length)
    play.system.follow_time(play, length)


def skip_time(play: Play, length: int) -> Asking[None]:
    """A werewolf changes back with no roll, and whether the hurt were tended is left to the table."""
    yield from _end_any_fight(play)
    for one in play.campaign.party():
        yield from _prowl(play, one.id, length, resting=True)
    set_minutes(play, minutes(play.campaign) + length)
    play.system.follow_time(play, length)


def _prowl(play: Play, who: str, length: int, resting: bool) -> Asking[None]:
    character = play.character(who)
    if (wolf := character_state(character).wolf) is None:
        return
    if length < wolf.minutes_left:
        set_character_state(play, who, wolf=replace(wolf, minutes_left=wolf.minutes_left - length))
    elif resting or absence(character):
        set_character_state(play, who, wolf=None)
        play.tell(f"{character.name} changes back")
    else:
        yield from werewolf.wolf_ends(play, who)


def _lie_hurt(play: Play, who: str, length: int, helped: bool) -> Asking[None]:
    character = play.character(who)
    known = character_state(character)
    if not known.critical or character.status == "dead":
        return
    if known.untended + length < clock.HOUR:
        set_character_state(play, who, untended=known.untended + length)
    elif helped or character.status == "retired" or (yield from _is_found(character.name)):
        tend(play, who)
    else:
        damage.die(play, who, "Nobody came in time.")


def _is_found(name: str) -> Asking[bool]:
    options = (
        Option("tended", "Someone else tends them", suggested=True),
        Option("left", "Nobody comes", f"{name} dies", costs=True),
    )
    text = "Nobody in the party can act, and critical damage kills in an hour."
    return (yield from questions.choose(f"Is {name} found in time?", options, text)) == "tended"
