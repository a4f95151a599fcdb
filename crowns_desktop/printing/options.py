"""The kinds of print option. `PrintJob` declares each once, for the Print screen, its memory and the command."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from enum import Enum

from crowns_desktop.model.numbers import read_number
from crowns_desktop.model.refusal import Refusal

MOST_COPIES = 999

Setting = str | int | bool | tuple[str, ...]


class Group(Enum):
    """The headings of the Print screen, in order."""

    DUNGEON = "Dungeon"
    SHEETS = "Sheets"
    CARDS = "Cards to cut out"
    REFERENCE = "Reference"
    PAGE = "On the page"


@dataclass(frozen=True)
class Option(ABC):
    group: Group
    label: str
    """`{spell}` and `{feat}` stand for the game's own words."""
    hint: str
    """The tooltip, and the flag's help."""
    _: KW_ONLY
    remembered: bool = True
    beside: bool = False
    """On the screen it shares the line of the option before it."""
    only_with: tuple[str, Setting] | None = None
    """It matters, and is on the screen, only while that other option has that setting."""

    @abstractmethod
    def read(self, text: str) -> Setting:
        """The setting that `write` wrote or somebody typed, or a refusal."""

    def write(self, setting: Setting) -> str:
        return ",".join(setting) if isinstance(setting, tuple) else str(setting)


@dataclass(frozen=True)
class Switch(Option):
    either: tuple[str, str] | None = None
    """Words for off and on, where both need saying."""

    def read(self, text: str) -> bool:
        if text not in ("True", "False"):
            raise Refusal("It must be on or off.")
        return text == "True"


@dataclass(frozen=True)
class Choice(Option):
    choices: Mapping[str, str]
    """The words for each setting."""
    labelled: bool = True
    """If not, the choices speak for themselves on the screen."""

    def read(self, text: str) -> str:
        if (key := text.strip().lower()) not in self.choices:
            raise Refusal(f"It must be one of {', '.join(self.choices)}.")
        return key


@dataclass(frozen=True)
class Several(Option):
    """Any number of its choices, in their own order."""

    choices: Mapping[str, str]

    def read(self, text: str) -> tuple[str, ...]:
        wanted = set(text.lower().replace(",", " ").split())
        if wanted == {"all"}:
            return tuple(self.choices)
        if not wanted or wanted - set(self.choices):
            raise Refusal(f"It must be all, or some of {', '.join(self.choices)}.")
        return tuple(key for key in self.choices if key in wanted)


@dataclass(frozen=True)
class Count(Option):
    least: int = 0
    most: int = MOST_COPIES

    def read(self, text: str) -> int:
        if not self.least <= (count := read_number(text, 0)) <= self.most:
            raise Refusal(f"It must be from {self.least} to {self.most}.")
        return count
