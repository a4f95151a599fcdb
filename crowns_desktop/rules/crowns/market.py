"""Buying, selling, repairing, commissioning and passage."""

from collections.abc import Iterator, Sequence

from crowns_desktop.model.item import COINS, CONDITION, Card, Item, Place
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.rules import library, questions, slots, tiles
from crowns_desktop.rules.crowns import catalog, clock, days, enchanting, followers, gear, money, treasure
from crowns_desktop.rules.crowns.money import crowns
from crowns_desktop.rules.crowns.state import DAY, WATCH, set_table, table
from crowns_desktop.rules.crowns.terms import MIND, type_of
from crowns_desktop.rules.forms import Form
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking, Option, Question
from crowns_desktop.rules.slots import title

TO_ORDER = ("noble-clothes", "master-instrument")
VEHICLE = "vehicle"
_VEHICLE_TIMES = 100
_MAKERS = {"masterwork": "Smith", "silver": "Temple", "": "Tailor, artist"}


def buy(play: Play, card: Card, who: str, slot: Place | None = None) -> Asking[None]:
    name, price = title(play, card), gear.price_of(card)
    if card.price is None:
        raise Refusal(f"{name} is not for sale.")
    buyer = money.payer_for(play, who)
    yield from money.pay(play, who, price, name)
    play.name = f"buy {name}"
    play.log(
        f"{buyer.name} buys {name}{f' for {play.character(who).name}' * (buyer.id != who)}", f"For {crowns(price)}."
    )
    if card.kind == "animal":
        yield from followers.recruit(play, who, type_of(card))
    else:
        tiles.gain(play, card, who, slot)


def can_sell(item: Item) -> bool:
    if item.kind in (COINS, CONDITION) or item.place.zone == MIND or (item.kind == "potion" and item.spent):
        return False
    return bool(item.price or special_buyer(item))


def special_buyer(item: Item) -> str:
    """Who pays the whole worth of an item that the general store gives a tenth for."""
    if item.kind == treasure.TREASURE:
        return "a goldsmith or a noble"
    if item.kind == "potion":
        return "a noble"
    return "a temple or a noble" if item.kind == "grimoire" or gear.is_magic(item) else ""


def sale_terms(item: Item) -> str:
    if item.kind in ("grimoire", "potion"):
        return f"d6 × {100 / 2**item.marked:g}c" if item.kind == "grimoire" else "d6 × 50c"
    return f"{_sale_price(item):,}c"


def _sale_price(item: Item) -> int:
    if item.kind == treasure.TREASURE:
        return item.price or 0
    return gear.price_of(item) * 40 if gear.is_magic(item) else gear.price_of(item) // 2


def sell(play: Play, item_id: str, who: str) -> Asking[None]:
    item = play.item(item_id)
    name, price, faces, buyer = title(play, item), _sale_price(item), tuple[int, ...](), ""
    if not can_sell(item):
        raise Refusal(f"Nobody will pay for {name}.")
    if special := special_buyer(item):
        options = (
            Option("special", special.capitalize(), sale_terms(item), suggested=True),
            Option("store", "The general store", "A tenth of that"),
        )
        buyer = yield from questions.choose(f"Who buys {name}?", options)
    if item.kind in ("grimoire", "potion"):
        faces = yield from questions.roll(f"The offer for {name}", (6,), f"{sale_terms(item)}.")
        price = faces[0] * 100 // 2**item.marked if item.kind == "grimoire" else faces[0] * 50
    price //= 10 if buyer == "store" else 1
    play.name = f"sell {name}"
    slots.discard(play, item)
    play.log(f"{money.payer_for(play, who).name} sells {name}", f"For {crowns(price)}.", faces)
    money.receive(play, who, price)
    if item.kind == treasure.TREASURE and (xp := treasure.uncounted_worth(item)):
        set_table(play, found_coins=table(play.campaign).found_coins + xp)
        play.notify(f"{xp:,} xp is still to be shared", "Bring the treasure home, from the Treasure menu.")


def repair_price(item: Item) -> int | None:
    """The price of one dot, or None if no smith can mend it."""
    mendable = item.kind in ("weapon", "armor") and not gear.is_magic(item)
    return max(1, -(-gear.price_of(item) // 10)) if mendable else None


def repair(play: Play, item_id: str, who: str, dots: int = 1) -> Asking[None]:
    item = play.item(item_id)
    name, each, dots = title(play, item), repair_price(item), min(dots, item.marked)
    if each is None or not dots:
        raise Refusal(
            "Only weapons, armor and shields are repaired for coin, and never magic ones."
            if dots
            else f"{name} needs no repair."
        )
    yield from money.pay(play, who, each * dots, f"Repairing {name}")
    gear.mark(play, item_id, -dots)
    play.name = f"repair {name}"
    play.log(f"{name} is repaired", f"{dots} dot{'s' * (dots > 1)}, for {crowns(each * dots)}.")


def restock(play: Play, item_id: str, who: str) -> Asking[None]:
    """Fill ammunition right up, for the price of a fresh lot."""
    item = play.item(item_id)
    if gear.is_magic(item):
        raise Refusal("No market sells magic ammunition.")
    if not item.marked:
        raise Refusal(f"{title(play, item)} needs no refilling.")
    yield from money.pay(play, who, gear.price_of(item), f"Refilling {title(play, item)}")
    gear.mark(play, item_id, -item.dots)
    play.name = f"refill {title(play, item)}"
    play.log(f"{title(play, item)} refilled", f"For {crowns(gear.price_of(item))}.")


def commissions(make: str, own: Sequence[Card] = ()) -> Iterator[Card]:
    """What can be ordered in one make, or with no make, from a tailor or an artist."""
    if not make:
        yield from map(catalog.card, TO_ORDER)
    for card in (*catalog.groups()["Weapons"], *catalog.groups()["Armor"], *own):
        if card.price and make in gear.fitting_makes(card):
            yield enchanting.made_as(card, make)


def affordable_commissions(means: int, own: Sequence[Card] = ()) -> dict[str, list[Card]]:
    """By maker, leaving out those who have nothing so cheap."""
    orders = {
        maker: [c for c in commissions(make, own) if gear.price_of(c) <= means] for make, maker in _MAKERS.items()
    }
    return {maker: cards for maker, cards in orders.items() if cards}


def commission(play: Play, who: str) -> Asking[None]:
    orders, form = affordable_commissions(money.means(play, who), library.cards(play.campaign)), Form()
    if not orders:
        raise Refusal(f"{play.character(who).name} cannot afford any commission.")

    def cards() -> list[Card]:
        return list(orders.values())[form.pick("maker", "From", list(orders))]

    def question() -> Question:
        options = (Option(c.entry, title(play, c), crowns(gear.price_of(c)), suggested=True) for c in cards())
        return Question("Commission what?", "Only what you can pay for is listed.", options=tuple(options))

    entry = yield from form.ask(question)
    yield from buy(play, next(card for card in cards() if card.entry == entry), who)


def travel(play: Play, card: Card, who: str) -> Asking[None]:
    """Pay for passage, by the rider or cache, and let the journey's time pass."""
    form, fare, places = Form(), card.price or 0, card.traits.get("places")
    most = places if isinstance(places, int) and places else 999

    def cost() -> int:
        riders = form.number("riders", "Riders and caches", len(play.campaign.party()), 1, most)
        return riders * fare * (3 * form.number("days", "Days", 0, 0, 60) + form.number("watches", "Watches", 1, 0, 99))

    def question() -> Question:
        text = f"{fare} crowns each for a watch, or {3 * fare} for a day, with its night’s sleep."
        return Question(
            f"Passage by {card.name.lower()}", text, confirm=f"Pay {crowns(cost())} and go" if cost() else ""
        )

    yield from form.ask(question)
    yield from money.pay(play, who, cost(), "The passage")
    turns = form["days"] * DAY + form["watches"] * WATCH
    play.name = f"travel by {card.name.lower()}"
    play.log(f"Passage by {card.name.lower()}", f"{clock.span(turns)}, for {crowns(cost())}.")
    for member in play.campaign.party() if form["days"] else ():
        days.sleep_throughout(play, member.id, turns)
    yield from clock.pass_time(play, turns)


def vehicle(card: Card) -> Card:
    return card.but(kind=VEHICLE, price=(card.price or 0) * _VEHICLE_TIMES, text=f"{card.caption} riders or caches.")


def buy_vehicle(play: Play, card: Card, who: str) -> Asking[None]:
    """Nobody carries a cart, so its tile stands on the ground."""
    yield from buy(play, vehicle(card), who, Place())
