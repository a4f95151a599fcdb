"""The kinds of card that the Odd hack can play. It has no conditions, and its arcana come from the tables."""

import re

from crowns_desktop.engine.content.kinds import CAPTION, DAMAGE, SHAPE, TEXT, Field, Kind, key_of, with_die
from crowns_desktop.model.chart import Row
from crowns_desktop.model.item import Card
from crowns_desktop.model.values import MAX_TEXT, replace
from crowns_desktop.systems.odd import gear
from crowns_desktop.systems.odd.equipment_cells import MAX_ARMOR
from crowns_desktop.systems.odd.terms import ARMOR, WEAPON
from crowns_desktop.systems.odd.traits import Use, traits_of, with_traits

# A pick's keys are stored. Each has a label, and a meaning.
_PLAIN, _DOTTED, _LOCKS = "Nothing special", "A dot each use", "Lock tools"
_MELEE, _RANGED, _FIREARM = "Melee", "Ranged", "Firearm"
_BEST, _ADDS = "The best counts", "Adds to the rest"
_GEAR_USE = Field(
    "use", "Use", "pick", _PLAIN, {_PLAIN: "Nothing special", _DOTTED: "A dot each use", _LOCKS: "Lock tools"}
)
_WEAPON_USE = Field(
    "use", "Type", "pick", _MELEE, {_MELEE: "Melee", _RANGED: "Ranged", _FIREARM: "Firearm", _DOTTED: "A dot each use"}
)
_STACKING = Field("adds", "With other armor", "pick", _BEST, {_BEST: "The best counts", _ADDS: "Adds to the rest"})
_GEAR_USES: dict[str, Use] = {_PLAIN: "", _DOTTED: "consumable", _LOCKS: "locks"}
_WEAPON_USES: dict[str, Use] = {_MELEE: "melee", _RANGED: "ranged", _FIREARM: "firearm", _DOTTED: "consumable"}


def _used(card: Card, use: Use) -> Card:
    return with_traits(replace(card, dots=max(card.dots, int(use == "consumable"))), use=use)


def _harmless(card: Card) -> Card:
    """Here anything with damage is a weapon, so on other cards those words move to the text."""
    return replace(card, damage="", text=f"{card.text}\n{card.damage}".strip()[:MAX_TEXT]) if card.damage else card


def _read_weapon(card: Card) -> Row:
    shoots = _RANGED if gear.type_of(card).casefold() in ("sling", "bow", "crossbow") else _MELEE
    return {"use": key_of(_WEAPON_USES, traits_of(card).use, shoots)}


def _read_armor(card: Card) -> Row:
    written = re.search(r"\d+", card.damage)
    adds = traits_of(card).adds or "shield" in card.name.casefold()
    return {"armor": str(gear.protection(card) or (written[0] if written else 1)), "adds": _ADDS if adds else _BEST}


def _build_armor(card: Card, row: Row) -> Card:
    """A number in the name would overrule the field, so it is left out."""
    adds = row["adds"] == _ADDS
    name = re.sub(r"\s*\(\+?\d{1,2}\)", "", card.name).strip() or "Armor"
    return with_traits(replace(_harmless(card), name=name), armor=int(row["armor"]), adds=adds)


KINDS = (
    Kind(
        "Item",
        "Anything that is carried. Arcana are made under Tables.",
        Card(name="New item", dots=0),
        (*SHAPE, _GEAR_USE, CAPTION, TEXT),
        lambda card: {"use": key_of(_GEAR_USES, traits_of(card).use)},
        lambda card, row: _used(_harmless(card), _GEAR_USES[row["use"]]),
    ),
    Kind(
        "Weapon",
        "It always hits for its damage. A firearm is reloaded between shots.",
        Card(name="New weapon", kind=WEAPON, art="saber", dots=0, damage="d6"),
        (_WEAPON_USE, DAMAGE, CAPTION, *SHAPE, TEXT),
        _read_weapon,
        lambda card, row: _used(with_die(card, DAMAGE, "d6"), _WEAPON_USES[row["use"]]),
    ),
    Kind(
        "Armor",
        "While it is in Ready, its value comes off the damage of each attack.",
        Card(name="New armor", kind=ARMOR, art="breastplate", dots=0),
        (
            Field("armor", "Armor", "number", "1", least=1, most=MAX_ARMOR),
            _STACKING,
            CAPTION,
            *SHAPE,
            TEXT,
        ),
        _read_armor,
        _build_armor,
    ),
)
