"""What typing over the sheet's boxes means."""

from crowns_desktop.engine.play import Play
from crowns_desktop.systems.odd.state import character_state, full_score, set_character_state, set_score


def type_score(play: Play, who: str, key: str, value: int, maximum: int | None) -> None:
    """A plain number is the whole score, unless damage has lowered it: then it is what is left."""
    character = play.character(who)
    if maximum is None:
        maximum = max(value, full_score(character, key)) if key in character_state(character).lost else value
    play.name = f"change {character.name}’s {key}"
    set_score(play, who, key, value, maximum)


def type_supply(play: Play, who: str, value: int) -> None:
    play.name = f"change {play.character(who).name}’s Supply"
    set_character_state(play, who, supply=value)
