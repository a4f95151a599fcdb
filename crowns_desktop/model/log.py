"""The running account of play."""

from crowns_desktop.model.values import Value


class LogLine(Value):
    title: str
    text: str = ""
    dice: tuple[int, ...] = ()
    date: str = ""
    """The time in the game."""

    @property
    def account(self) -> str:
        """The text, with the dice in words."""
        return f"{self.text} (rolled {', '.join(map(str, self.dice))})".strip() if self.dice else self.text
