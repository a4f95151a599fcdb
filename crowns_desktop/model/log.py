"""The running account of play."""

from crowns_desktop.model.values import Value


class LogLine(Value):
    title: str
    text: str = ""
    dice: tuple[int, ...] = ()
    date: str = ""
    """The time in the game."""
