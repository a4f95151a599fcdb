"""Finding cards by what a player types."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from crowns_desktop.model.item import Card


def words_of(text: str) -> list[str]:
    """Lower-case words without accents or apostrophes, so that `travelers` finds `Traveler’s`."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return re.findall(r"\w+", re.sub("['’]", "", plain))


def rank(typed: Sequence[str], name: str, *others: str) -> int | None:
    """0 for the very name, more for a looser match, None for none. Each typed word must begin a word."""
    known = words_of(name)
    if known == typed:
        return 0
    for level, text in enumerate(("", *others), start=1):
        known += words_of(text)
        if all(any(word.startswith(part) or part == f"{word}s" for word in known) for part in typed):
            return level
    return None


def find_cards(groups: Mapping[str, Sequence[Card]], text: str) -> list[tuple[str, Card]]:
    """The cards that match, each with its group: those named so first, then by group, then by their text."""
    typed = words_of(text)
    ranked = [
        (level, group, card)
        for group, cards in groups.items()
        for card in cards
        if (level := rank(typed, card.name, group, f"{card.caption} {card.text}")) is not None
    ]
    return [(group, card) for _, group, card in sorted(ranked, key=lambda found: found[0])]
