"""Choosing one of our drawings for a card by its name."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

import crowns_resources
from crowns_desktop.model.item import Card
from crowns_desktop.model.values import replace

C = TypeVar("C", bound=Card)
_PLAIN = "bundle"
_AFTER_THE_NOUN = re.compile(r" (?:of|to|from|for|with|in|on) |[,(]")
_ALWAYS = {"grimoire": "grimoire", "potion": "potion"}
_OF_KIND = {
    "weapon": ("light-weapon", "heavy-weapon"),
    "armor": ("light-armor", "heavy-armor"),
    "ammo": ("arrows", "arrows"),
    "cache": ("sack", "open-cache"),
    "condition": ("peril", "peril"),
    "treasure": ("gems", "art-object"),
    "feat": ("crown", "crown"),
}


@cache
def for_tiles() -> frozenset[str]:
    return frozenset(
        name
        for name in crowns_resources.art_names()
        if not name.endswith(("-tall", "-wide")) and not name.startswith(("map-", "weather-", "portrait"))
    )


@cache
def _data() -> dict[str, Any]:
    return crowns_resources.table("common", "drawings")


def loot() -> list[str]:
    """What referees hand out, in any game."""
    return list(_data()["loot"])


@cache
def _other_words() -> Mapping[str, str]:
    return {word: art for art, words in _data()["also"].items() for word in words}


def words_for(art: str) -> tuple[str, str]:
    """What a search knows a drawing by: its name, then its other words."""
    return art, " ".join(_data()["also"].get(art, ()))


def named(words: str) -> str | None:
    """The drawing with just this name, in the singular or the plural."""
    key = "-".join(re.findall(r"\w+", words.casefold())).replace("armour", "armor")
    forms = (key, key.removesuffix("s"), f"{key}s", f"{key}es")
    return next((art for form in forms if (art := _other_words().get(form, form)) in for_tiles()), None)


def _named_by(phrases: Iterable[str]) -> list[str]:
    return list(filter(None, map(named, phrases)))


def best_for(name: str, kind: str, slots: int) -> str:
    """By the whole name, then its noun ("Boar spear", "Ring of Frost"), then its other words, then the kind."""
    if kind in _ALWAYS:
        return named(f"{kind} {re.sub(r'^.* of ', '', name)}") or _ALWAYS[kind]
    words, *rest = (re.findall(r"\w+", part) for part in _AFTER_THE_NOUN.split(name.casefold()))
    nouns = _named_by((name, *(" ".join(words[start:]) for start in range(len(words)))))
    before = _named_by(reversed(words[:-1]))
    if kind in _OF_KIND:
        # A bone cleaver is a weapon before it is a bone.
        return (*nouns, *(art for art in before if art not in loot()), _OF_KIND[kind][slots > 1])[0]
    return (*nouns, *before, *_named_by(word for part in rest for word in reversed(part)), _PLAIN)[0]


def drawn(card: C) -> C:
    """With the drawing that its name asks for, if it has only the plain bundle."""
    return replace(card, art=best_for(card.name, card.kind, card.slots)) if card.art == _PLAIN else card
