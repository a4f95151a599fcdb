"""The keys of timed effects, what each is called, and how files spell them."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, NewType, get_args

from pydantic import Field, JsonValue

from crowns_desktop.model import format_1_bonuses
from crowns_desktop.model.modifier import SAVE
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
    "overgrowth",
    "orb-of-light",
    "understanding",
    "babbling",
    "invisible",
    "darkness",
    "command",
    "service",
    "in-darkness",
    "in-light",
    "blind",
    "dazzled",
    "commanded",
    "mirrored",
    "greased",
    "in-grease",
    "in-thick-grease",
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
    "in-darkness": "In darkness",
    "in-light": "In light",
    "blind": "Blind",
    "dazzled": "Dazzled",
    "commanded": "Commanded",
    "mirrored": "Mirrored",
    "greased": "Greased",
    "in-grease": "In grease",
    "in-thick-grease": "In thick grease",
}
SPELLS = tuple(_SPELLS)
RULES: Mapping[Effect, str] = {
    "invisible": "Attacks on them have −5 to hit, and they hide without a roll. Attacking or being hurt ends it.",
    "in-darkness": "−5 to their saves, and to hit them.",
    "in-light": "A foe’s orb lights the place.",
    "blind": "−5 to their saves.",
    "dazzled": "They lose their next turn.",
    "commanded": "Their turns go to obeying one word.",
    "mirrored": "They cannot hide.",
    "babbling": "They cannot hide.",
    "greased": "To move, they save COR or fall prone.",
    "in-grease": "To get out, they save COR or fall prone.",
    "in-thick-grease": "To get out, they save COR at −5 or fall prone.",
}
HOLDS: Mapping[Effect, Effect] = {"darkness": "in-darkness", "command": "commanded", "orb-of-light": "in-light"}
"""What a caster keeps up, and what ends for others when it is dismissed."""
OF_THE_GROUND: tuple[Effect, ...] = ("in-darkness", "in-light", "in-grease", "in-thick-grease")
"""These come of where the bearer stands."""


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


def of_potion(plays_as: str, name: str) -> Effect:
    """One of the campaign's own must not turn into one of the book's on its way through a file."""
    own = from_spelling(f"{name} (potion)" if name in _BY_SPELLING else name)
    return next((one for one in POTIONS if one == plays_as), own)


def _rekeyed(
    extras: Mapping[str, JsonValue], new_key: Callable[[str], str], new_boon: Callable[[Any], Any]
) -> dict[str, JsonValue]:
    rekeyed = dict(extras)
    for part in ("effects", "rounds", "boons"):
        if isinstance(by_effect := extras.get(part), dict):
            rekeyed[part] = {
                new_key(key): new_boon(value) if part == "boons" else value for key, value in by_effect.items()
            }
    return rekeyed


def _boon_for_file(boon: Any) -> Any:
    """Programs read a boon's `bonus` and `on`, which say its first modifier to saves. It has more only if need be."""
    first = next((one for one in boon.get("modifiers", ()) if one["on"] == [SAVE] and not one.get("when")), None)
    if first is None:
        return boon
    rest = {key: value for key, value in boon.items() if key != "modifiers" or len(value) > 1}
    return rest | {"bonus": first["amount"]} | ({"on": first["attribute"]} if first.get("attribute") else {})


def extras_from_file(extras: Mapping[str, JsonValue]) -> dict[str, JsonValue]:
    return _rekeyed(extras, from_spelling, format_1_bonuses.restated_boon)


def extras_for_file(extras: Mapping[str, JsonValue]) -> dict[str, JsonValue]:
    return _rekeyed(extras, _spelt, _boon_for_file)
