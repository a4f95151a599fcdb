"""Every kind of record that the referee keeps."""

from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Item
from crowns_desktop.model.referee import encounter, faction, journal, journey, settlement, warband, world
from crowns_desktop.model.values import Record

KEPT = (
    *settlement.KINDS,
    *world.KINDS,
    *journey.KINDS,
    *faction.KINDS,
    *warband.KINDS,
    *encounter.KINDS,
    *journal.KINDS,
)
BY_TABLE: dict[str, type[Record]] = {"character": Character, "item": Item, **{kind.TABLE: kind for kind in KEPT}}
