"""Finding cards by what a player types."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from crowns_desktop.model.item import Card

T = TypeVar("T")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_WORD = re.compile(r"\w+")


def words_of(text: str) -> list[str]:
    """Lower-case words without accents or apostrophes, so that `travelers` finds `Traveler’s`."""
    plain = unicodedata.normalize("NFKD", text.casefold()).replace("'", "").replace("’", "")
    return _WORD.findall(_NOT_ASCII.sub(lambda found: "" if unicodedata.combining(found[0]) else found[0], plain))


@lru_cache(maxsize=8192)
def _spaced(text: str) -> str:
    """Its words, each between spaces. They are kept, since each key searches the same texts again."""
    return f" {' '.join(words_of(text))} "


def prepare(*texts: str) -> None:
    """Split these into words now, on any thread, so that the first key of a search need not."""
    for text in texts:
        _spaced(text)


def rank(typed: Sequence[str], name: str, *others: str) -> int | None:
    """0 for the very name, more for a looser match, None for none. Each typed word must begin a word."""
    if _spaced(name) == f" {' '.join(typed)} ":
        return 0
    missing = list(typed)
    for level, known in enumerate(map(_spaced, (name, *others)), start=1):
        if not (missing := [part for part in missing if not _has(known, part)]):
            return level
    return None


def _has(known: str, part: str) -> bool:
    """A word that begins so, or whose plural it is."""
    return f" {part}" in known or (len(part) > 1 and part.endswith("s") and f" {part[:-1]} " in known)


def best_first(things: Sequence[T], text: str, texts_of: Callable[[T], Sequence[str]]) -> Sequence[T]:
    """Those that match, by the `rank` of their name and other texts. With no word to seek, none is looked at."""
    if not (typed := words_of(text)):
        return things
    ranked = [(level, one) for one in things if (level := rank(typed, *texts_of(one))) is not None]
    return [one for _, one in sorted(ranked, key=lambda found: found[0])]


def find_cards(groups: Mapping[str, Sequence[Card]], text: str) -> list[tuple[str, Card]]:
    """The cards that match, each with its group: those named so first, then by group, then by their text."""
    listed = [(group, card) for group, cards in groups.items() for card in cards]
    return list(best_first(listed, text, lambda one: (one[1].name, one[0], f"{one[1].caption} {one[1].text}")))
