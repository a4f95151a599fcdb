"""The cards of a job: what each shows, which way round it lies, and whose it is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice, starmap

from crowns_desktop.engine.content import library
from crowns_desktop.engine.inventory.slots import zones_of
from crowns_desktop.engine.inventory.zones import Zone
from crowns_desktop.engine.play import Play
from crowns_desktop.model.character import Character
from crowns_desktop.model.dungeons import Room
from crowns_desktop.model.item import COINS, CONDITION, Card, Item
from crowns_desktop.printing.layout.tile import BLANK
from crowns_desktop.printing.pages.print_context import PrintContext
from crowns_desktop.views.rule_system import RuleSystem
from crowns_desktop.views.sheet import Face


@dataclass(frozen=True)
class Owner:
    key: str
    name: str


GROUND, SPARES = Owner("ground", "On the ground"), Owner("spares", "Spare cards")


@dataclass(frozen=True)
class Cutout:
    face: Face
    turned: bool = False
    owner: Owner = SPARES

    @property
    def size(self) -> tuple[int, int]:
        return (self.face.height, self.face.width) if self.turned else (self.face.width, self.face.height)


def cutouts(
    context: PrintContext, carried: Sequence[Item], treasure: Sequence[tuple[Room, Item]], extras: Sequence[Card]
) -> list[Cutout]:
    """A tile lies as it does on its sheet. One that is on no sheet lies as it would on a new adventurer's."""
    play, inventory = Play(context.campaign, context.system), context.system.inventory
    usual = zones_of(play, new_adventurer(play, context.system).id) if carried or treasure or extras else {}

    def loose(card: Card, owner: Owner) -> Cutout:
        zones = [usual[key] for key in inventory.preferred_zones(card) if key in usual]
        ways = (turned for zone in zones for turned in (False, True) if _fits(card, turned, zone))
        return Cutout(context.face(card), next(ways, False), owner)

    def lying(item: Item) -> Cutout:
        if item.place.owner is None:
            return loose(item, GROUND)
        zones = zones_of(play, item.place.owner) if item.place.turned else {}
        turned = item.place.zone in zones and zones[item.place.zone].is_grid
        carrier = context.campaign.carrier(item.place)
        return Cutout(context.face(item), turned, Owner(carrier.id, carrier.name) if carrier else GROUND)

    def waiting(room: Room, tile: Item) -> Cutout:
        card = loose(tile, Owner(room.id, room.label))
        if tile.kind != COINS:
            return card
        return replace(card, face=replace(card.face, write_in=False, caption=f"{tile.coins:,} {inventory.coin_name}"))

    return [
        *map(lying, carried),
        *starmap(waiting, treasure),
        *(loose(card, SPARES) for card in extras),
        *[Cutout(BLANK)] * context.job.blank_cards,
    ]


def _fits(card: Card, turned: bool, zone: Zone) -> bool:
    width, height = card.size(turned)
    return not zone.is_grid or (width <= zone.columns and height <= zone.rows)


def new_adventurer(play: Play, system: RuleSystem) -> Character:
    known = set(play.campaign.characters)
    system.creation.blank_adventurer(play)
    return next(who for who in play.campaign.adventurers if who.id not in known)


def spare_conditions(context: PrintContext, count: int) -> list[Cutout]:
    """So many, shared evenly among the game's conditions, if it has any."""
    listed = (card for group in library.catalog(context.system, context.campaign).values() for card in group)
    conditions = [context.face(card) for card in listed if card.kind == CONDITION and card.slots == 1]
    return [Cutout(face) for face in sorted(islice(cycle(conditions), count), key=conditions.index)]
