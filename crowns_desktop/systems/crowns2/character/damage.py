"""Losing resolve, the death check, and those who see a death."""

from crowns_desktop.engine.forms import ask_number, ask_who
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question
from crowns_desktop.engine.together import roll_each
from crowns_desktop.model.character import Character
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns2.character import conditions, peril
from crowns_desktop.systems.crowns2.character.checks import Check
from crowns_desktop.systems.crowns2.state import RESOLVE, able, set_character_state


def take_damage(play: Play, who: str) -> Asking[None]:
    character = able(play, who)
    play.name = f"{character.name}’s damage"
    text = "It comes straight off resolve. For an attack, use Defend, which counts armor."
    amount = yield from ask_number(f"{character.name} takes damage", text, "Damage", "Take it", 1, 99)
    yield from suffer(play, who, amount)


def suffer(play: Play, who: str, amount: int, why: str = "") -> Asking[None]:
    character = play.character(who)
    character = play.put(character.with_track(RESOLVE, character.tracks[RESOLVE].value - amount))
    resolve = character.tracks[RESOLVE]
    play.tell(
        f"{character.name} takes {amount or 'no'} damage", f"{why} Resolve {resolve.value} / {resolve.maximum}.".strip()
    )
    if amount and not resolve.value:
        yield from _death_check(play, character)


def _death_check(play: Play, character: Character) -> Asking[None]:
    check, title = Check("Maximum resolve", character.tracks[RESOLVE].maximum), f"{character.name}’s death check"
    face = yield from check.die.roll(title, f"A failure is death. {check.working}.")
    if check.succeeds(face):
        play.tell(title, f"Lives, at {check.target} or less. Adrenaline gives an extra action next turn.", (face,))
        set_character_state(play, character.id, adrenaline=True)
        yield from conditions.inflict(play, character.id, "shock")
        return
    play.tell(title, f"Fails: it needed {check.target} or less.", (face,))
    play.put(replace(character, status="dead"))
    play.notify(f"{character.name} is slain", "The death check failed.", mark="event")
    yield from _witnesses(play, character)


def _witnesses(play: Play, slain: Character) -> Asking[None]:
    seers = yield from ask_who(f"Who sees {slain.name} die?", "Each gains d4 Peril.", play.campaign.party())
    rolls = [Question(f"{play.character(who).name}’s Peril", f"For seeing {slain.name} die.", (4,)) for who in seers]
    for who, (face,) in zip(seers, (yield from roll_each(play, "Peril", rolls)), strict=True):
        peril.gain(play, who, face, (face,))
