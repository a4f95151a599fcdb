"""Every kind of record that the referee keeps."""

from crowns_desktop.model import journal, maps
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Item
from crowns_desktop.model.referee import encounter, faction, journey, settlement, warband
from crowns_desktop.model.values import Record

REFEREE_RECORDS = (
    *settlement.KINDS,
    *maps.KINDS,
    *journey.KINDS,
    *faction.KINDS,
    *warband.KINDS,
    *encounter.KINDS,
    *journal.KINDS,
)
BY_TABLE: dict[str, type[Record]] = {
    "character": Character,
    "item": Item,
    **{kind.TABLE: kind for kind in REFEREE_RECORDS},
}
