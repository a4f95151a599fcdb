"""Buying, repairing and commissioning."""

from collections.abc import Iterator, Sequence

from crowns_desktop.engine.content import library
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.inventory import tiles
from crowns_desktop.engine.inventory.slots import title
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import Card, Item, Place
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns import catalog, terms
from crowns_desktop.systems.crowns.character import followers
from crowns_desktop.systems.crowns.gear import enchanting, gear
from crowns_desktop.systems.crowns.terms import type_of
from crowns_desktop.systems.crowns.trade import money, services, treasure
from crowns_desktop.systems.crowns.trade.money import crowns
from crowns_desktop.systems.crowns.trade.vehicles import vehicle
from crowns_desktop.systems.crowns.traits import MakeOrPlain, with_traits

TO_ORDER = ("noble-clothes", "master-instrument")
_MAKERS: dict[MakeOrPlain, str] = {"masterwork": "Smith", "silver": "Temple", "": "Tailor, artist"}


def buy(play: Play, card: Card, who: str, slot: Place | None = None) -> Asking[None]:
    name, price = title(play, card), services.price_of(play.campaign, card)
    if card.price is None:
        raise Refusal(f"{name} is not for sale.")
    services.require(play.campaign, services.sellers_of(card))
    buyer = money.payer_for(play, who)
    yield from money.pay(play, who, price, name)
    play.name = f"buy {name}"
    for_whom = "" if buyer.id == who else f" for {play.character(who).name}"
    play.tell(f"{buyer.name} buys {name}{for_whom}", f"For {crowns(price)}.")
    if card.kind == "animal":
        yield from followers.recruit(play, who, type_of(card))
    else:
        _take_delivery(play, tiles.gain(play, card, who, slot))


def _take_delivery(play: Play, item: Item) -> None:
    """What a shop sold was never found: treasure gives no xp, and magic is no rarity to a special buyer."""
    if item.kind == terms.TREASURE:
        play.put(treasure.as_counted(item))
    elif enchanting.can_be_secret(item):
        play.put(with_traits(item, bought=True))


def can_be_repaired(item: Item) -> bool:
    return item.kind in ("weapon", "armor") and not gear.is_magic(item)


def repair_price(campaign: Campaign, item: Item) -> int | None:
    """The price of one dot, or None if no smith can mend it."""
    if not can_be_repaired(item):
        return None
    return services.price(campaign, max(1, -(-gear.price_of(item) // 10)), services.REPAIRS)


def repair(play: Play, item_id: str, who: str, dots: int = 1) -> Asking[None]:
    item = play.item(item_id)
    name, each, dots = title(play, item), repair_price(play.campaign, item), min(dots, item.marked)
    if each is None or not dots:
        raise Refusal(
            "Only weapons, armor and shields are repaired for coin, and never magic ones."
            if dots
            else f"{name} needs no repair."
        )
    services.require(play.campaign, services.REPAIRS)
    yield from money.pay(play, who, each * dots, f"Repairing {name}")
    gear.mark(play, item_id, -dots)
    play.name = f"repair {name}"
    play.tell(f"{name} is repaired", f"{counted(dots, 'dot')}, for {crowns(each * dots)}.")


def restock(play: Play, item_id: str, who: str) -> Asking[None]:
    """Fill ammunition right up, for the price of a fresh lot."""
    item = play.item(item_id)
    if gear.is_magic(item):
        raise Refusal("No market sells magic ammunition.")
    if not item.marked:
        raise Refusal(f"{title(play, item)} needs no refilling.")
    services.require(play.campaign, services.sellers_of(item))
    price = services.price_of(play.campaign, item)
    yield from money.pay(play, who, price, f"Refilling {title(play, item)}")
    gear.mark(play, item_id, -item.dots)
    play.name = f"refill {title(play, item)}"
    play.tell(f"{title(play, item)} refilled", f"For {crowns(price)}.")


def commissions(make: MakeOrPlain, own: Sequence[Card] = ()) -> Iterator[Card]:
    """What can be ordered in one make, or with no make, from a tailor or an artist."""
    if not make:
        yield from map(catalog.card, TO_ORDER)
    for card in (*catalog.groups()["weapons"], *catalog.groups()["armor"], *own):
        if card.price and make in gear.fitting_makes(card):
            yield enchanting.made_as(card, make)


def affordable_commissions(play: Play, who: str) -> dict[MakeOrPlain, list[Card]]:
    """By make, leaving out those whose makers are not here or have nothing so cheap."""
    campaign, means = play.campaign, money.means(play, who)

    def in_reach(card: Card) -> bool:
        return services.has(campaign, services.sellers_of(card)) and services.price_of(campaign, card) <= means

    own = library.cards(campaign)
    orders = {make: list(filter(in_reach, commissions(make, own))) for make in _MAKERS}
    return {make: cards for make, cards in orders.items() if cards}


def commission(play: Play, who: str) -> Asking[None]:
    orders, form = affordable_commissions(play, who), Form()
    if not orders:
        raise Refusal(f"{play.character(who).name} cannot afford any commission.")

    def cards() -> list[Card]:
        return list(orders.values())[form.pick("maker", "From", [_MAKERS[make] for make in orders])]

    def question() -> Question:
        options = (
            Option(c.entry, title(play, c), crowns(services.price_of(play.campaign, c)), suggested=True, costs=True)
            for c in cards()
        )
        return Question("Commission what?", "Only what you can pay for is listed.", options=tuple(options))

    entry = yield from form.ask(question)
    yield from buy(play, next(card for card in cards() if card.entry == entry), who)


def buy_vehicle(play: Play, card: Card, who: str) -> Asking[None]:
    """Nobody carries a cart, so its tile stands on the ground."""
    yield from buy(play, vehicle(card), who, Place())
