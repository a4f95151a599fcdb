"""The end of a werewolf's 20 minutes."""

from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.systems.odd.character import saves
from crowns_desktop.systems.odd.state import set_character_state
from crowns_desktop.systems.odd.terms import STRENGTH


def change_back(play: Play, who: str) -> Asking[None]:
    play.name = f"{play.character(who).name}’s change back"
    yield from wolf_ends(play, who)


def wolf_ends(play: Play, who: str) -> Asking[None]:
    name = play.character(who).name
    passed = yield from saves.save(play, who, STRENGTH, "The wolf’s time is up. A failure incapacitates until a rest.")
    set_character_state(play, who, wolf=None, drained=not passed)
    play.notify(f"{name} changes back", "None the worse." if passed else "Incapacitated until a rest.", mark="open")
