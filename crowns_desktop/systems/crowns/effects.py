"""The keys of timed effects, what each is called, and how files spell them."""

from collections.abc import Callable, Mapping
from typing import Annotated, Literal, NewType, get_args

from pydantic import Field, JsonValue

from crowns_desktop.systems.crowns import catalog

PotionEffect = Literal[
    "healing",
    "reinvigoration",
    "restoration",
    "heroism",
    "stoneskin",
    "steelskin",
    "glowing",
    "nightvision",
    "dexterity",
    "focus",
    "strength",
    "intellect",
    "lightstep",
    "quickness",
    "weaponskill",
    "dispelling",
]
"""The `type` of each of the book's potions."""
SpellEffect = Literal[
    "overgrowth", "orb-of-light", "understanding", "babbling", "invisible", "darkness", "command", "service"
]
"""`service` keeps a raised servant on its feet."""
OwnEffect = NewType("OwnEffect", str)
"""`own` and the name that a user gave it."""
Effect = PotionEffect | SpellEffect | Annotated[OwnEffect, Field(pattern="^own ")]

POTIONS: tuple[PotionEffect, ...] = get_args(PotionEffect)
_OWN = "own "
_SPELLS: Mapping[SpellEffect, str] = {
    "overgrowth": "Overgrowth",
    "orb-of-light": "Orb of light",
    "understanding": "Understanding",
    "babbling": "Babbling",
    "invisible": "Invisible",
    "darkness": "Darkness",
    "command": "Command",
    "service": "Service",
}


def label(effect: Effect) -> str:
    if effect in POTIONS:
        return catalog.card(f"potion-{effect}").name
    return next((words for key, words in _SPELLS.items() if key == effect), effect.removeprefix(_OWN))


def _spelt(effect: str) -> str:
    """As an export's `effects` and a deed's `name` have it. Programs read those, so it does not follow the label."""
    return effect.removeprefix(_OWN) if effect.startswith(_OWN) else effect.replace("-", " ").capitalize()


_BUILT_IN: tuple[Effect, ...] = (*POTIONS, *_SPELLS)
_BY_SPELLING = {_spelt(effect): effect for effect in _BUILT_IN}


def from_spelling(name: str) -> Effect:
    return _BY_SPELLING.get(name, OwnEffect(f"{_OWN}{name}"))


def of_own_potion(name: str) -> Effect:
    """It must not turn into one of the book's on its way through a file."""
    return from_spelling(f"{name} (potion)" if name in _BY_SPELLING else name)


def _rekeyed(extras: Mapping[str, JsonValue], new_key: Callable[[str], str]) -> dict[str, JsonValue]:
    rekeyed = dict(extras)
    for part in ("effects", "boons"):
        if isinstance(by_effect := extras.get(part), dict):
            rekeyed[part] = {new_key(key): value for key, value in by_effect.items()}
    return rekeyed


def extras_from_file(extras: Mapping[str, JsonValue]) -> dict[str, JsonValue]:
    return _rekeyed(extras, from_spelling)


def extras_for_file(extras: Mapping[str, JsonValue]) -> dict[str, JsonValue]:
    return _rekeyed(extras, _spelt)
