"""Peril, which rises through Fear and Panic to Resignation."""

from bisect import bisect_right

from crowns_desktop.engine.dice.dice import Faces
from crowns_desktop.engine.forms import ask_number
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns2.defaults import ruled, source
from crowns_desktop.systems.crowns2.state import RESOLVE, able, character_state, set_character_state

CALM, FEAR, PANIC, RESIGNATION = range(4)
STAGES = ("", "Fear", "Panic", "Resignation")


def thresholds(character: Character) -> tuple[int, int, int]:
    most = max(1, character.tracks[RESOLVE].maximum)
    return most, 2 * most, 4 * most


def stage(character: Character) -> int:
    return bisect_right(thresholds(character), character_state(character).peril)


def can_crit(character: Character) -> bool:
    return stage(character) < PANIC


def meaning(campaign: Campaign, reached: int) -> str:
    fear = f"+{ruled(campaign, 'fear')} to each gain of Peril ({source(campaign, 'fear')})."
    return ("", fear, f"No criticals, and {fear}", "Done with adventuring.")[reached]


def set_peril(play: Play, who: str, peril: int) -> None:
    """Announces a new stage, and at Resignation retires the character."""
    before = play.character(who)
    set_character_state(play, who, peril=max(0, min(peril, thresholds(before)[-1])))
    after = play.character(who)
    if stage(after) == RESIGNATION and after.status == "active":
        play.put(replace(after, status="retired"))
        play.notify(f"{after.name} reaches Resignation", "They retire from adventuring.", mark="event")
    elif stage(after) > stage(before):
        play.notify(f"{after.name} is in {STAGES[stage(after)]}", meaning(play.campaign, stage(after)), mark="event")


def gain(play: Play, who: str, amount: int, faces: Faces = ()) -> None:
    character = play.character(who)
    fear = ruled(play.campaign, "fear") if stage(character) >= FEAR else 0
    total = character_state(character).peril + amount + fear
    working = f"{amount}, +{fear} for Fear ({source(play.campaign, 'fear')}). " if fear else ""
    play.tell(f"{character.name} gains {amount + fear} Peril", f"{working}Now at {total}.", faces)
    set_peril(play, who, total)


def ask_gain(play: Play, who: str) -> Asking[None]:
    character = able(play, who)
    play.name = f"{character.name}’s Peril"
    fear, panic, resignation = thresholds(character)
    text = f"Fear comes at {fear}, Panic at {panic} and Resignation at {resignation}."
    text = f"{text} {meaning(play.campaign, min(FEAR, stage(character)))}".strip()
    gain(play, who, (yield from ask_number(f"{character.name} gains Peril", text, "Peril", "Gain it", 1, 99)))
