"""The kinds of card that the Odd hack can play. It has no conditions, and its arcana come from the tables."""

import re

from crowns_desktop.engine.content.kinds import (
    CAPTION,
    DAMAGE,
    SHAPE,
    TEXT,
    Field,
    Kind,
    label_of,
    with_die,
    with_traits,
)
from crowns_desktop.model.chart import Row
from crowns_desktop.model.item import Card
from crowns_desktop.model.values import MAX_TEXT, replace
from crowns_desktop.systems.odd import gear
from crowns_desktop.systems.odd.equipment_cells import MAX_ARMOR
from crowns_desktop.systems.odd.terms import ARMOR, WEAPON

_GEAR_USES = {"Nothing special": "", "A dot each use": "consumable", "Lock tools": "locks"}
_WEAPON_USES = {"Melee": "melee", "Ranged": "ranged", "Firearm": "firearm", "A dot each use": "consumable"}
_STACKING = {"The best counts": False, "Adds to the rest": True}


def _used(card: Card, use: str) -> Card:
    return with_traits(replace(card, dots=max(card.dots, int(use == "consumable"))), use=use)


def _harmless(card: Card) -> Card:
    """Here anything with damage is a weapon, so on other cards those words move to the text."""
    return replace(card, damage="", text=f"{card.text}\n{card.damage}".strip()[:MAX_TEXT]) if card.damage else card


def _read_weapon(card: Card) -> Row:
    shoots = "Ranged" if gear.type_of(card).casefold() in ("sling", "bow", "crossbow") else "Melee"
    return {"use": label_of(_WEAPON_USES, gear.use_of(card), shoots)}


def _read_armor(card: Card) -> Row:
    written = re.search(r"\d+", card.damage)
    adds = bool(card.traits.get("adds")) or "shield" in card.name.casefold()
    return {"armor": str(gear.protection(card) or (written[0] if written else 1)), "adds": label_of(_STACKING, adds)}


def _build_armor(card: Card, row: Row) -> Card:
    """A number in the name would overrule the field, so it is left out."""
    adds = _STACKING[row["adds"]]
    name = re.sub(r"\s*\(\+?\d{1,2}\)", "", card.name).strip() or "Armor"
    return with_traits(replace(_harmless(card), name=name), armor=int(row["armor"]), adds=adds)


KINDS = (
    Kind(
        "Item",
        "Anything that is carried. Arcana are made under Tables.",
        Card(name="New item", dots=0),
        (*SHAPE, Field("use", "Use", "pick", "Nothing special", {name: name for name in _GEAR_USES}), CAPTION, TEXT),
        lambda card: {"use": label_of(_GEAR_USES, gear.use_of(card))},
        lambda card, row: _used(_harmless(card), _GEAR_USES[row["use"]]),
    ),
    Kind(
        "Weapon",
        "It always hits for its damage. A firearm is reloaded between shots.",
        Card(name="New weapon", kind=WEAPON, art="saber", dots=0, damage="d6"),
        (Field("use", "Type", "pick", "Melee", {name: name for name in _WEAPON_USES}), DAMAGE, CAPTION, *SHAPE, TEXT),
        _read_weapon,
        lambda card, row: _used(with_die(card, DAMAGE, "d6"), _WEAPON_USES[row["use"]]),
    ),
    Kind(
        "Armor",
        "While it is in Ready, its value comes off the damage of each attack.",
        Card(name="New armor", kind=ARMOR, art="breastplate", dots=0),
        (
            Field("armor", "Armor", "number", "1", least=1, most=MAX_ARMOR),
            Field("adds", "With other armor", "pick", "The best counts", {name: name for name in _STACKING}),
            CAPTION,
            *SHAPE,
            TEXT,
        ),
        _read_armor,
        _build_armor,
    ),
)
