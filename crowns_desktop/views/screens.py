"""The screens that a game can list. The sidebar, its keys, the benchmark and the tests all walk a game's one list."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from crowns_desktop.engine.maps.editing import SCREEN as MAP_KEY
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.views.pages import Page
from crowns_desktop.views.stores import Store

Section = Literal["play", "campaign", "make"]
SECTIONS: dict[Section, str] = {"play": "Play", "campaign": "Campaign", "make": "Make"}


@dataclass(frozen=True, kw_only=True)
class Screen:
    """One that is none of the kinds below has a widget of its own, which the window finds by its key."""

    key: str
    title: str
    section: Section = "play"
    beside: str = ""
    """For a lesser screen, the key of the one whose row it shares in a long sidebar."""
    for_referee: bool = False
    """A player's campaign lacks it."""
    shows: Literal["character", "party", "neither"] = "neither"
    """One that shows a character stays when another is chosen. One that shows the party stays through an undo."""


@dataclass(frozen=True, kw_only=True)
class PageScreen(Screen):
    page: Callable[[Campaign, str], Page]
    """For a tab. Asked for none, or one that it lacks, it gives its first."""
    for_referee: bool = True
    shows: Literal["party"] = "party"


@dataclass(frozen=True, kw_only=True)
class FightScreen(PageScreen):
    """One of its tabs is a `FightPage` while there is a fight."""


@dataclass(frozen=True, kw_only=True)
class MapScreen(PageScreen):
    """The world map. Its page lies under it, with whatever is selected for a tab."""

    key: str = MAP_KEY
    title: str = "World"


@dataclass(frozen=True, kw_only=True)
class StoreScreen(Screen):
    store: Callable[[Campaign, Character], Store]
    vault: str = ""
    """The zone whose tiles it keeps. Each is a ware, with the tile's id for its key."""
    shows: Literal["character"] = "character"


SHEET = Screen(key="sheet", title="Sheet", shows="character")
OVERVIEW = Screen(key="overview", title="Overview", shows="party")
CATCH_UP = Screen(key="catch_up", title="Catch up", shows="party")
"""Every game has it, and no sidebar lists it."""
TABLES = Screen(key="tables", title="Tables", section="make")
LIBRARY = Screen(key="library", title="Library", section="make", shows="character")
HOUSE_RULES = Screen(key="house_rules", title="House rules", section="make", beside=LIBRARY.key)
PRINT = Screen(key="print", title="Print", section="make")
JOURNAL = Screen(key="journal", title="Journal", section="campaign", shows="party")
HISTORY = Screen(key="history", title="History", section="campaign", beside=JOURNAL.key, shows="party")
