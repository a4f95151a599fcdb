"""Every card that the campaign's tables name."""

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.chart import Row
from crowns_desktop.model.folding import alphabetical
from crowns_desktop.model.item import Card
from crowns_desktop.systems.odd import tables
from crowns_desktop.systems.odd.equipment_cells import read_cell
from crowns_desktop.systems.odd.terms import ARCANUM, ARMOR, GEAR, WEAPON, Power, slug
from crowns_desktop.systems.odd.traits import TRAITS, TileTraits

_GROUPS = {WEAPON: "Weapons", ARMOR: "Armor", GEAR: "Gear"}


def _arcanum(row: Row) -> Card:
    power = Power(row["plays_as"])
    known = tables.known_arcana().get(power, {})
    traits = TileTraits(
        power=power,
        armor=int(row["armor"] or 0),
        adds=True,
        type="Spear" if power in (Power.ENCHANTED_SPEAR, Power.LIGHTNING_SPEAR) else row["name"],
    )
    return Card(
        entry=f"arcanum-{slug(row['name'])}",
        name=row["name"],
        kind=ARCANUM,
        art=slug(power) if known else ARCANUM,
        width=known.get("width", 1),
        dots=0,
        damage=row["damage"],
        caption=known.get("caption", "Arcanum"),
        text=row["text"],
        traits=TRAITS.stated(traits),
    )


def arcana(campaign: Campaign | None) -> list[Card]:
    return [_arcanum(row) for row in tables.arcana().rows(campaign)]


def groups(campaign: Campaign | None) -> dict[str, list[Card]]:
    wonders = arcana(campaign)
    taken = {card.name.casefold() for card in wonders}
    cells = (row[str(hp)] for row in tables.equipment().rows(campaign) for hp in range(1, 7))
    found = {card.entry: card for cell in cells for card in read_cell(cell).cards if card.name.casefold() not in taken}
    cards = sorted(found.values(), key=lambda card: (alphabetical(card.name), len(card.damage), card.damage, card.dots))
    grouped = {title: [card for card in cards if card.kind == kind] for kind, title in _GROUPS.items()}
    return {title: group for title, group in {**grouped, "Arcana": wonders}.items() if group}
