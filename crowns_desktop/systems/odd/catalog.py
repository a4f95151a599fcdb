"""Every card that the campaign's tables name."""

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.chart import Row
from crowns_desktop.model.item import Card
from crowns_desktop.systems.odd import tables
from crowns_desktop.systems.odd.equipment_cells import read_cell
from crowns_desktop.systems.odd.terms import ARCANUM, ARMOR, GEAR, WEAPON, slug

_GROUPS = {WEAPON: "Weapons", ARMOR: "Armor", GEAR: "Gear"}


def _arcanum(row: Row) -> Card:
    known = tables.known_arcana().get(row["plays_as"], {})
    return Card(
        entry=f"arcanum-{slug(row['name'])}",
        name=row["name"],
        kind=ARCANUM,
        art=slug(known.get("name", ARCANUM)),
        width=known.get("width", 1),
        dots=0,
        damage=row["damage"],
        caption=known.get("caption", "Arcanum"),
        text=row["text"],
        traits={
            "power": row["plays_as"],
            "armor": int(row["armor"] or 0),
            "adds": True,
            "type": "Spear" if row["plays_as"].endswith("spear") else row["name"],
        },
    )


def arcana(campaign: Campaign | None) -> list[Card]:
    return [_arcanum(row) for row in tables.arcana().rows(campaign)]


def groups(campaign: Campaign | None) -> dict[str, list[Card]]:
    wonders = arcana(campaign)
    taken = {card.name.casefold() for card in wonders}
    cells = (row[str(hp)] for row in tables.equipment().rows(campaign) for hp in range(1, 7))
    found = {card.entry: card for cell in cells for card in read_cell(cell).cards if card.name.casefold() not in taken}
    cards = sorted(found.values(), key=lambda card: (card.name, len(card.damage), card.damage, card.dots))
    grouped = {title: [card for card in cards if card.kind == kind] for kind, title in _GROUPS.items()}
    return {title: group for title, group in {**grouped, "Arcana": wonders}.items() if group}
