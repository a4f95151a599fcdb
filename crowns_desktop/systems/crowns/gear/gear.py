"""Reading a tile: how it plays, what it is made of, and whether someone has it ready."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from crowns_desktop.engine import acting
from crowns_desktop.engine.inventory.slots import title
from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Card, Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import Value, replace
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.state import is_down, under
from crowns_desktop.systems.crowns.terms import HANDS, WORN, type_of
from crowns_desktop.systems.crowns.traits import MAKES, MakeKey, MakeOrPlain, traits_of


@dataclass(frozen=True)
class Shooter:
    ammunition: str
    feet: int
    to_hit: int = 0


SHOOTERS = {"sling": Shooter("stones", 120), "bow": Shooter("arrows", 300), "crossbow": Shooter("bolts", 240, 5)}


class Make(Value):
    name: str
    fits: tuple[str, ...]
    text: str
    magic: bool = False
    times: int = 1


@cache
def makes() -> Mapping[MakeKey, Make]:
    rows = catalog.data("makes")
    return {key: Make(**rows[key]) for key in MAKES}


def make_of(card: Card) -> MakeOrPlain:
    return traits_of(card).make


def made_of(card: Card) -> Make | None:
    key = make_of(card)
    return makes()[key] if key else None


def is_magic(card: Card) -> bool:
    """Whatever else is unidentified, but for a potion or a grimoire, is taken for magic of some make."""
    make = made_of(card)
    return card.kind not in ("grimoire", "potion") if is_unknown(card) else make is not None and make.magic


def is_unknown(card: Card) -> bool:
    return traits_of(card).unidentified


def is_melee(card: Card) -> bool:
    return card.kind == "weapon" and type_of(card) not in SHOOTERS


def fitting_makes(card: Card) -> list[MakeKey]:
    names = {card.kind, type_of(card), "melee" if is_melee(card) else ""}
    return [key for key, make in makes().items() if names.intersection(make.fits)]


def price_of(card: Card) -> int:
    """The item's own price, silver or masterwork included."""
    make = made_of(card)
    return (card.price or 0) * (make.times if make else 1)


def known_make(card: Card) -> MakeOrPlain:
    """The make as far as the players know it. Rules read this one, so that no roll gives a secret away."""
    return "" if is_unknown(card) else make_of(card)


def power_of(bearer: Character, card: Card | None) -> MakeOrPlain:
    """The make that counts in play: no magic while it is unidentified, or while its bearer is under Dispelling."""
    return "" if card is None or (is_magic(card) and under(bearer, "dispelling")) else known_make(card)


def ready(campaign: Campaign, who: str, *types: str, zones: tuple[str, ...] = (HANDS, WORN)) -> list[Item]:
    """Working tiles of these types, in the zones where they count."""
    return [item for item in campaign.items_of(who, *zones) if type_of(item) in types and not item.spent]


def carried(campaign: Campaign, who: str, *types: str) -> list[Item]:
    """Working tiles of these types anywhere on a character, those nearest to used up first."""
    found = (item for item in campaign.within(who) if type_of(item) in types and not item.spent)
    return sorted(found, key=lambda item: item.clear)


def in_party(campaign: Campaign, *types: str) -> list[Item]:
    return [item for member in campaign.party() for item in carried(campaign, member.id, *types)]


def protection(campaign: Campaign, who: str) -> list[Item]:
    """The armor worn and the shield in hand. A second of either adds nothing."""
    worn = ready(campaign, who, "light-armor", "heavy-armor", zones=(WORN,))
    return [*worn[:1], *ready(campaign, who, "shield", zones=(HANDS,))[:1]]


def wards(campaign: Campaign, character: Character, power: MakeKey) -> list[Item]:
    """What a character has on with this magic: armor, shield, cloak or holy symbol."""
    on = (*protection(campaign, character.id), *ready(campaign, character.id, "cloak", zones=(WORN,)))
    return [item for item in (*on, *ready(campaign, character.id, "holy-symbol")) if power_of(character, item) == power]


def immunities(campaign: Campaign, character: Character) -> set[str]:
    scales: set[str] = {traits_of(item).element or "fire" for item in wards(campaign, character, "dragonscale")}
    return scales | ({"fire"} if wards(campaign, character, "flameforged") else set())


_ACTING = acting.Acting(lambda character: "incapacitated" if is_down(character) else "")
able = _ACTING.able


def user_of(play: Play, item_id: str) -> tuple[Character, Item]:
    """A working tile, and the able character who carries it."""
    carrier, item = acting.carried(play, item_id)
    if item.spent:
        raise Refusal(f"{title(play, item)} has no clear dots left.")
    return able(play, carrier.id), item


def mark(play: Play, item_id: str, dots: int = 1) -> Item:
    """Mark dots, or with a negative number clear them."""
    item = play.item(item_id)
    return play.put(replace(item, marked=max(0, min(item.dots, item.marked + dots))))


def supply_left(character: Character, supply: str) -> int:
    track = character.tracks.get(supply)
    return track.maximum - track.value if track else 0


def mark_supply(play: Play, who: str, supply: str, dots: int = 1) -> None:
    character = play.character(who)
    play.put(character.with_track(supply, character.tracks[supply].value + dots))
