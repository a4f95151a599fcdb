"""What to print, and on which paper."""

import locale
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from crowns_desktop.model.item import Card

What = Literal["all", "sheets", "cards", "library", "referee"]
SheetStyle = Literal["none", "filled", "empty", "blank"]
Carried = Literal["none", "all", "new"]
Whose = Literal["none", "theirs", "all"]
Paper = Literal["a4", "letter"]
WHATS: tuple[What, ...] = get_args(What)
PAPERS: dict[Paper, tuple[float, float]] = {"a4": (210 / 25.4 * 72, 297 / 25.4 * 72), "letter": (612, 792)}
SHEET_WORK = 25
"""A sheet is about as much work as this many cards."""

_LETTER_COUNTRIES = {"US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "PR", "SV", "NI", "BZ"}


@dataclass(frozen=True)
class PrintJob:
    what: What = "all"
    """`sheets` leaves out the characters' cards, `cards` their sheets, and `library` has the catalog for both.

    `referee` has neither, but the referee's pages and both maps.
    """
    paper: Paper = "a4"
    characters: tuple[str, ...] | None = None
    """These characters and their followers; None is the active party and the ground."""
    sheets: SheetStyle = "filled"
    """`empty` leaves the slots free for cut-out cards; `blank` is one sheet with nobody on it."""
    followers: bool = True
    caches: bool = True
    carried: Carried = "all"
    """Which of the characters' tiles become cards; `new` is those not yet printed as they now look."""
    picked: tuple[tuple[Card, int], ...] = ()
    """Cards of the library or the catalog, each with its quantity."""
    blank_cards: int = 0
    spare_conditions: int = 0
    """Copies of each condition."""
    spells: Whose = "none"
    feats: Whose = "none"
    summary: bool = False
    referee: bool = False
    """The party, monsters, warbands, factions and settlements."""
    referees_map: bool = False
    players_map: bool = False
    marks: bool = True
    colour: bool = False
    backs: bool = False


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    warnings: tuple[str, ...] = ()
    fingerprints: Mapping[str, str] = field(default_factory=dict)
    """Of the tiles that became cards, by their ids."""
    duplex: bool = False
    pages: int = 0


def usual_paper(locale_name: str | None = None) -> Paper:
    """The paper of the country in a locale such as `en_US.UTF-8`; by default, the user's own."""
    name = locale_name or os.environ.get("LC_ALL") or os.environ.get("LC_PAPER") or os.environ.get("LANG")
    country = (name or locale.getlocale()[0] or "").partition("_")[2][:2]
    return "letter" if country in _LETTER_COUNTRIES else "a4"
