"""The running account of play."""

from typing import Literal

from crowns_desktop.model.values import Value

OpenMark = Literal["open", "event", "find"]
"""The whole table may read such a line. A recap is made of the events and the finds."""
Mark = Literal["secret", OpenMark]


class LogLine(Value):
    title: str
    text: str = ""
    dice: tuple[int, ...] = ()
    date: str = ""
    """The time in the game."""
    mark: Mark = "secret"
    """A line that nothing has marked, such as any from format 1, is the referee's alone."""

    @property
    def account(self) -> str:
        """The text, with the dice in words."""
        return f"{self.text} (rolled {', '.join(map(str, self.dice))})".strip() if self.dice else self.text
