"""The running account of play."""

import re
from typing import Literal

from crowns_desktop.model.values import Value

Mark = Literal["secret", "open", "event", "discovery", "find"]
"""Players may read all but the first. A recap has an event's title, all of a discovery, and the tiles of a find."""

AFTER_THE_DAY = " · "
"""In a date of the game, what comes before the time of day."""


class LogLine(Value):
    title: str
    text: str = ""
    dice: tuple[int, ...] = ()
    date: str = ""
    """The time in the game."""
    mark: Mark = "secret"
    """A line that nothing has marked, such as any from format 1, is the referee's alone."""

    @property
    def day(self) -> str:
        return self.date.partition(AFTER_THE_DAY)[0]

    def names(self, name: str) -> bool:
        """`Wolf 2` does not name `Wolf`."""
        words = f"{self.title}\n{self.text}"
        return name in words and re.search(rf"(?<!\w){re.escape(name)}(?!\w| \d+\b)", words) is not None

    @property
    def account(self) -> str:
        """The text, with the dice in words."""
        return f"{self.text} (rolled {', '.join(map(str, self.dice))})".strip() if self.dice else self.text
