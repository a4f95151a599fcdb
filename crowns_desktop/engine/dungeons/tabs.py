"""How a rule says what the Dungeon screen should show."""

from typing import Literal

from crowns_desktop.engine.play import Play

SCREEN = "dungeon"
Mode = Literal["play", "edit"]


def tab_for(mode: Mode, key: str) -> str:
    """`key` is the id of a dungeon, or of a level, room or passage in one. A bare id is a tab too, in either mode."""
    return f"{mode} {key}"


def read_tab(tab: str) -> tuple[Mode | None, str]:
    word, _, key = tab.partition(" ")
    return ("play", key) if word == "play" else ("edit", key) if word == "edit" else (None, tab)


def show(play: Play, mode: Mode, key: str) -> None:
    play.screen = SCREEN, tab_for(mode, key)
