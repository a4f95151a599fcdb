"""Every card that the book offers, built from the game data."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Literal

import crowns_resources
from crowns_desktop.model.item import COINS, CONDITION, Card
from crowns_desktop.model.modifier import Modifier
from crowns_desktop.model.words import capitalized
from crowns_desktop.systems.crowns.traits import TRAITS, TileTraits
from crowns_desktop.systems.crowns.vocabulary.feat import Feat

Group = Literal[
    "weapons",
    "armor",
    "lights",
    "general",
    "clothes",
    "caches",
    "mounts",
    "lodging",
    "transport",
    "background",
    "grimoires",
    "potions",
    "conditions",
]
HEADINGS: Mapping[Group, str] = {
    "weapons": "Weapons",
    "armor": "Armor",
    "lights": "Lights",
    "general": "General",
    "clothes": "Clothes",
    "caches": "Caches",
    "mounts": "Mounts",
    "lodging": "Lodging",
    "transport": "Transport",
    "background": "Background gear",
    "grimoires": "Grimoires",
    "potions": "Potions",
    "conditions": "Conditions",
}
CROWNS = Card(
    entry="crowns", name="Crowns", kind=COINS, art="coins", dots=0, text="Coins past the purse, 200 to a slot."
)


def data(name: str) -> dict[str, Any]:
    return crowns_resources.table("crowns", name)


@cache
def conditions() -> dict[str, Any]:
    return data("conditions")


@cache
def treasure() -> dict[str, Any]:
    return data("treasure")


@cache
def feats() -> Mapping[str, Feat]:
    return {key: Feat(**row) for key, row in data("feats").items()}


@cache
def groups() -> Mapping[Group, tuple[Card, ...]]:
    priced = data("items")
    rows = {row["entry"]: row for group in priced.values() for row in group}
    return {
        **{group: tuple(_priced(row, rows) for row in priced[group]) for group in HEADINGS if group in priced},
        "grimoires": tuple(_grimoire(key, row) for key, row in data("spells").items()),
        "potions": tuple(_potion(key, row) for key, row in data("potions").items()),
        "conditions": tuple(_condition(key, row) for key, row in conditions().items()),
    }


@cache
def _by_entry() -> Mapping[str, Card]:
    return {entry.entry: entry for cards in groups().values() for entry in cards}


def card(entry: str) -> Card:
    return _by_entry()[entry]


@cache
def modifiers_by_type() -> Mapping[str, tuple[Modifier, ...]]:
    """Those of the book's potions and conditions. They come with the type, so a tile's own are added to them."""
    rows = data("potions") | conditions()
    return {key: tuple(Modifier(**one) for one in row["modifiers"]) for key, row in rows.items() if "modifiers" in row}


def on_d44(group: Group, faces: Sequence[int]) -> Card:
    """The grimoire or potion that two d4s name."""
    return groups()[group][4 * (faces[0] - 1) + faces[1] - 1]


def plain_formulas(text: str) -> str:
    """A spell's effect before any dice are rolled: `{SUM*DICE} damage` reads `SUM × DICE damage`."""
    spaced = str.maketrans({"*": " × ", "+": " + ", "-": " − ", "/": " / "})
    return re.sub(r"\{([^{}]*)\}", lambda found: found[1].translate(spaced), text)


def _priced(row: dict[str, Any], rows: Mapping[str, dict[str, Any]]) -> Card:
    fields = {"art": row["entry"], **row}
    plain = rows[fields.pop("like")] if "like" in fields else {}
    return Card(**plain | fields)


def _grimoire(key: str, row: dict[str, Any]) -> Card:
    traits = {name: value for name, value in row.items() if name != "name"}
    effect = plain_formulas(row["effect"])
    text = f"{capitalized(effect)}."
    entry = f"grimoire-{key}"
    return Card(entry=entry, name=row["name"], kind="grimoire", art=entry, caption="Grimoire", text=text, traits=traits)


def _potion(key: str, row: dict[str, Any]) -> Card:
    entry = f"potion-{key}"
    return Card(
        entry=entry,
        name=row["name"],
        kind="potion",
        art=entry,
        caption=row["caption"],
        text=row["text"],
        traits={"type": key, **{name: value for name, value in row.items() if name not in Card.model_fields}},
    )


def condition_text(key: str, rest: str, remedy: bool = True) -> str:
    row = conditions()[key]
    ways = ", ".join(filter(None, (f"{rest} rest" if rest != "never" else "", row.get("also") if remedy else "")))
    return f"{row.get('effect', '')} {f'Clears: {ways}.' if ways else 'Never clears.'}".strip()


def _condition(key: str, row: dict[str, Any]) -> Card:
    text = condition_text(key, row["clears"])
    traits = TRAITS.stated(TileTraits(type=key, default=row.get("default", False)))
    return Card(entry=key, name=row["name"], kind=CONDITION, art=key, dots=0, text=text, traits=traits)
