"""What is to be had where the party is, and for how much. With no settlements named, any one has everything.

A player has everything within reach, since their referee says when it is not.
"""

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import Card
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.place.records import Holding, Journey, Service, Settlement
from crowns_desktop.systems.crowns.place.settlement_tables import settled_in, tables
from crowns_desktop.systems.crowns.terms import TREASURE

Needs = tuple[Service, ...]
"""Any one of these will do. With none, any settlement will."""

STORE: Needs = ("store",)
BANKING: Needs = ("bank",)
TEMPLE: Needs = ("temple",)
REPAIRS: Needs = ("store", "smith")
AWAY = "The party is not in a settlement. On the Settlements screen, choose “Put the party here”."
_AWAY_WITH_NONE = "The party is not in a settlement. On the Journey screen, under “Party in”, choose “Settlement”."

_SELLERS: dict[str, Needs] = {
    **dict.fromkeys(("holy-water", "silver-holy-symbol"), TEMPLE),
    **dict.fromkeys(("noble-clothes", "master-instrument"), ("tailor",)),
    **dict.fromkeys(("warhorse", "cart", "carriage", "coach", "armored-coach"), ("stable",)),
    **dict.fromkeys(("riverboat", "sailing-ship", "large-ship"), ("dock",)),
    **dict.fromkeys(("bunkhouse", "inn"), ("inn",)),
    "stabling": ("stable", "inn"),
}
_MAKERS: dict[str, Needs] = {"masterwork": ("smith",), "silver": TEMPLE}


def here(campaign: Campaign) -> Settlement | None:
    return next((one for one in campaign.in_order(Settlement) if one.here), None) if campaign.is_referees else None


def is_away(campaign: Campaign) -> bool:
    """A campaign that names no settlements is in one unless its journey is in a dungeon or the wilds."""
    if not campaign.is_referees:
        return False
    if campaign.table(Settlement):
        return here(campaign) is None
    return any(journey.mode != "settlement" for journey in campaign.table(Journey).values())


def holdings_here(campaign: Campaign) -> list[Holding]:
    town = here(campaign)
    return [one for one in campaign.in_order(Holding) if town and one.settlement == town.id]


def sellers_of(card: Card) -> Needs:
    return _MAKERS.get(gear.make_of(card)) or _SELLERS.get(card.entry, STORE)


def has(campaign: Campaign, needs: Needs = ()) -> bool:
    if town := here(campaign):
        return not needs or any(service in town.services for service in needs)
    return not is_away(campaign)


def lacking(campaign: Campaign, needs: Needs = ()) -> str:
    """In a few words, why something is not to be had here; or nothing."""
    if has(campaign, needs):
        return ""
    if town := here(campaign):
        return f"{town.name} has no {' or '.join(tables().services[one].name.lower() for one in needs)}."
    return "Only in a settlement."


def require(campaign: Campaign, needs: Needs = ()) -> None:
    if is_away(campaign):
        raise Refusal(AWAY if campaign.table(Settlement) else _AWAY_WITH_NONE)
    if why := lacking(campaign, needs):
        raise Refusal(f"{why} The referee can add that service on the Settlements screen.")


def price(campaign: Campaign, full: int, needs: Needs) -> int:
    """Half, rounded up, where a storefront of the party's that offers it has settled in."""
    halved = any(one.sort in needs and settled_in(one) for one in holdings_here(campaign))
    return -(-full // 2) if halved else full


def price_of(campaign: Campaign, card: Card) -> int:
    """Treasure sells for its whole worth, so no storefront lets it go for less."""
    full = gear.price_of(card)
    return full if card.kind == TREASURE else price(campaign, full, sellers_of(card))
