"""Finding things by what a player types, whatever its accents, with part of a word, or misspelt."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Generic, TypeVar

from crowns_desktop.model.folding import folded
from crowns_desktop.model.item import Card

T = TypeVar("T")
_WORD = re.compile(r"\w+")
_MOST_WORDS, _MOST_SPELLINGS = 12, 12
_SHORTEST_PART, _SHORTEST_TYPO = 3, 4
_LONG, _VERY_LONG = 6, 8
"""A long word is seldom a letter away from another by chance, and a very long one may have two slips."""


def words_of(text: str) -> list[str]:
    return _WORD.findall(folded(text))


@lru_cache(maxsize=32768)
def _spaced(text: str) -> str:
    """Its words, each between spaces. They are kept, since each key searches the same texts again."""
    return f" {' '.join(words_of(text))} "


def prepare(*texts: str) -> None:
    """Split these into words now, on any thread, so that the first key of a search need not."""
    for text in texts:
        _spaced(text)


def spelt_like(word: str, known: Iterable[str], unfinished: bool = False) -> list[str]:
    """The words that it may be a slip for, nearest first; or if it is `unfinished`, for the beginning of."""
    if len(word) < _SHORTEST_TYPO or not word.isalpha():
        return []
    from rapidfuzz import distance, process  # slow to load

    near = process.extract(
        word,
        list(known),
        scorer=distance.OSA.distance,
        processor=(lambda other: other[: len(word)]) if unfinished else None,
        score_cutoff=2 if len(word) >= _VERY_LONG else 1,
        limit=_MOST_SPELLINGS,
    )
    return [other for other, _, _ in near]


def _forms(word: str) -> list[str]:
    """What spaced words may have of it, best first: the whole word, a beginning, its singular, or any part."""
    forms = [f" {word} ", f" {word}"]
    if len(word) > 1 and word.endswith("s"):
        forms.append(f" {word[:-1]} ")
    if not word.isdecimal() and (len(word) >= _SHORTEST_PART or not word.isascii()):
        forms.append(word)
    return forms


def _vocabulary(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys("".join(texts).split()))


class Searchable(Generic[T]):
    """Things made ready for many searches. Each has a name, then the same number of texts that count for less."""

    def __init__(self, things: Iterable[T], texts_of: Callable[[T], Sequence[str]]) -> None:
        self._things = list(things)
        self._columns = list(zip(*(map(_spaced, texts_of(one)) for one in self._things), strict=True))

    @cached_property
    def _in_names(self) -> list[str]:
        return _vocabulary(self._columns[0])

    @cached_property
    def _anywhere(self) -> list[str]:
        return _vocabulary(text for column in self._columns for text in column)

    def find(self, text: str) -> list[T]:
        """Those that have every word typed: the very name first, then by how well their worst word matches."""
        if not ((typed := words_of(text)[:_MOST_WORDS]) and self._things):
            return list(self._things)
        costs: dict[int, tuple[int, ...]] = dict.fromkeys(range(len(self._things)), ())
        for word in typed:
            costs = {at: (*costs[at], cost) for at, cost in self._matches(word, list(costs))}
        names, phrase = self._columns[0], f" {' '.join(typed)} "

        def standing(at: int) -> tuple[bool, int, int, bool, int]:
            return names[at] != phrase, max(costs[at]), sum(costs[at]), not names[at].startswith(phrase[:-1]), at

        return [self._things[at] for at in sorted(costs, key=standing)]

    def _matches(self, word: str, among: list[int]) -> Iterator[tuple[int, int]]:
        """Each thing that has the word, with how far down the ways of having it that was."""
        for cost, (column, sought) in enumerate(self._ways(word)):
            if found := {at for at in among if sought in column[at]}:
                yield from ((at, cost) for at in found)
                among = [at for at in among if at not in found]

    def _ways(self, word: str) -> list[tuple[Sequence[str], str]]:
        """Where to look and for what, best first. A word that is found as typed has other spellings only in names."""
        if meant := self.meant(word):
            return [(column, f" {other} ") for column in self._columns for other in meant]
        others = spelt_like(word, self._in_names) if len(word) >= _LONG else ()
        as_typed = [(column, form) for column in self._columns for form in _forms(word)]
        return [*as_typed, *((self._columns[0], f" {other} ") for other in others)]

    def meant(self, word: str) -> list[str]:
        """What may have been meant by a word that is nowhere to be found."""
        if any(form in text for form in reversed(_forms(word)) for column in self._columns for text in column):
            return []
        near = spelt_like(word, self._anywhere)
        return near if near or len(word) <= _SHORTEST_TYPO else spelt_like(word, self._anywhere, unfinished=True)


def best_first(things: Sequence[T], text: str, texts_of: Callable[[T], Sequence[str]]) -> Sequence[T]:
    """One search. With no word to seek, no thing is looked at."""
    return Searchable(things, texts_of).find(text) if words_of(text) else things


def find_cards(groups: Mapping[str, Sequence[Card]], text: str) -> list[tuple[str, Card]]:
    """The cards that match, each with its group: those named so first, then by group, then by their text."""
    listed = [(group, card) for group, cards in groups.items() for card in cards]
    return list(best_first(listed, text, lambda one: (one[1].name, one[0], f"{one[1].caption} {one[1].text}")))
