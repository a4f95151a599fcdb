"""The kinds of card that Crowns 2e can play. Its spells come from the campaign's tables."""

from functools import cache

from crowns_desktop.engine.content.charts import figures
from crowns_desktop.engine.content.kinds import CAPTION, SHAPE, TEXT, Field, Kind, is_typed, with_die, with_traits
from crowns_desktop.model.chart import Row
from crowns_desktop.model.item import CONDITION, Card
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns2 import catalog
from crowns_desktop.systems.crowns2.armor import ARMORS
from crowns_desktop.systems.crowns2.defaults import NEVER, NIGHT, RESTS, WEEK, ruled
from crowns_desktop.systems.crowns2.tables import CRIT_DICE

_DIE = Field("damage", "Crit die", "pick", "d6", figures(f"d{sides}" for sides in CRIT_DICE))


def _read_weapon(card: Card) -> Row:
    shoots = "Shooting" if card.traits.get("type") in ("sling", "bow", "crossbow") else "Melee"
    return {"use": str(card.traits.get("use", shoots)), "stunt": str(card.traits.get("stunt", ""))}


def _build_weapon(card: Card, row: Row) -> Card:
    if card.caption == card.traits.get("stunt", ""):
        card = replace(card, caption=row["stunt"][:80])
    return with_traits(with_die(card, _DIE, "d6"), use=row["use"].lower(), stunt=row["stunt"])


def _read_armor(card: Card) -> Row:
    named = (kind.key for kind in ARMORS if kind.key in card.name.casefold())
    return {"type": next(named, "padded" if card.slots == 1 else "plate")}


def _read_condition(card: Card) -> Row:
    if card.entry in catalog.CONDITIONS:
        return {"rest": RESTS[ruled(None, f"{card.entry} recovers")]}
    words = card.text.casefold()
    return {"rest": RESTS[WEEK if "full rest" in words or "week" in words else NEVER if "never" in words else NIGHT]}


def _build_condition(card: Card, row: Row) -> Card:
    if card.entry in catalog.CONDITIONS and not is_typed(card):
        card = replace(card, text="")
    return with_traits(card, until=row["rest"])


@cache
def kinds() -> tuple[Kind, ...]:
    armors = {kind.key.title(): catalog.armor(None, kind) for kind in ARMORS}
    return (
        Kind("Item", "It takes its slots, and counts as load.", Card(name="New item", dots=0), (*SHAPE, CAPTION, TEXT)),
        Kind(
            "Weapon",
            "In hand, it attacks with its crit die. A melee weapon also parries.",
            Card(name="New weapon", kind="weapon", art="light-weapon", dots=0, damage="d6"),
            (
                _DIE,
                Field("use", "Used for", "pick", "Melee", {"Melee": "Melee", "Shooting": "Shooting"}),
                Field("stunt", "Stunt", hint="Chosen on a hit"),
                *SHAPE,
                CAPTION,
                TEXT,
            ),
            _read_weapon,
            _build_weapon,
        ),
        Kind(
            "Armor",
            "While worn, it stops damage and hinders spells as its type does.",
            replace(armors["Padded"], entry="", name="New armor"),
            (
                Field("type", "Type", "pick", "Padded", {name: name for name in armors}, presets=armors),
                CAPTION,
                *SHAPE,
                TEXT,
            ),
            _read_armor,
            lambda card, row: with_traits(card, armor=row["type"].lower()),
        ),
        Kind(
            "Condition",
            "It takes a pack slot until it clears.",
            Card(name="New condition", kind=CONDITION, art="shock", dots=0),
            (Field("rest", "Lasts until", "pick", RESTS[NIGHT], {name: name for name in RESTS}), TEXT),
            _read_condition,
            _build_condition,
        ),
    )
