"""Buying and selling what the equipment table names. The hack's text has no prices, so they are all defaults."""

from collections.abc import Mapping
from functools import cached_property

from crowns_desktop.engine.acting import present
from crowns_desktop.engine.content import chart_edits, library
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.inventory import slots, tiles
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import Card, Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import MAX_NAME, replace
from crowns_desktop.model.words import counted
from crowns_desktop.systems.odd import catalog, defaults, gear, tables
from crowns_desktop.systems.odd.equipment_cells import price_key
from crowns_desktop.systems.odd.terms import ARCANUM, ARMOR, WEAPON
from crowns_desktop.systems.odd.traits import traits_of

_UNLISTED = {WEAPON: defaults.WEAPON_PRICE, ARMOR: defaults.ARMOR_PRICE}


def stock(campaign: Campaign) -> list[Card]:
    """The equipment table's things, then the library's. Arcana are not for sale."""
    listed = (card for group in catalog.groups(campaign).values() for card in group)
    return [card for card in (*listed, *library.cards(campaign)) if card.kind != ARCANUM]


def _name(card: Card) -> str:
    """What the table of prices calls it."""
    return (gear.type_of(card) or card.name)[:MAX_NAME]


def is_by_the_dot(card: Card) -> bool:
    return traits_of(card).use == "consumable" and card.dots > 0


class Prices:
    """A card's own price comes first, then its row in the table, then the house rule for its kind."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self.rows = campaign, tables.prices().rows(campaign)
        self._at: Mapping[str, int] = {price_key(row["name"]): at for at, row in enumerate(self.rows)}

    @cached_property
    def _stocked(self) -> set[str]:
        return {card.entry for card in stock(self._campaign)}

    def row_of(self, card: Card) -> int | None:
        """A row that names its die as well comes first."""
        names = (f"{_name(card)} ({card.damage})", _name(card))
        return next((self._at[key] for key in map(price_key, names) if key in self._at), None)

    def each(self, card: Card) -> int:
        """For the tile, or for one dot of what is used up."""
        if (at := self.row_of(card)) is not None:
            return int(self.rows[at]["price"])
        points = max(1, gear.protection(card)) if card.kind == ARMOR else 1
        return points * _UNLISTED.get(card.kind, defaults.GEAR_PRICE).value(self._campaign)

    def of(self, card: Card) -> int:
        return card.price if card.price is not None else self.each(card) * (card.dots if is_by_the_dot(card) else 1)

    def offer(self, item: Item) -> int:
        """What the shop pays: nothing for an arcanum, for what it does not know, or for dots that are marked."""
        known = item.price is not None or item.entry in self._stocked or self.row_of(item) is not None
        if item.kind == ARCANUM or not known:
            return 0
        share = self.of(item) * defaults.SELLING.value(self._campaign)
        return share * item.clear // (100 * item.dots) if item.dots else share // 100


def buy(play: Play, card: Card, who: str) -> None:
    buyer, price = present(play, who), Prices(play.campaign).of(card)
    if price > buyer.coins:
        raise Refusal(f"{card.name} costs {counted(price, 'Schilling')}, and {buyer.name} has {buyer.coins:,}.")
    play.name = f"buy {card.name}"
    play.put(replace(buyer, coins=buyer.coins - price))
    play.tell(f"{buyer.name} buys {card.name}", f"For {counted(price, 'Schilling')}.")
    tiles.gain(play, card, who)


def sell(play: Play, item_id: str, who: str) -> None:
    seller, item = present(play, who), play.item(item_id)
    if not (price := Prices(play.campaign).offer(item)):
        raise Refusal(f"The shop pays nothing for {item.name}.")
    play.name = f"sell {item.name}"
    play.put(replace(seller, coins=seller.coins + price))
    slots.discard(play, item)
    play.tell(f"{seller.name} sells {item.name}", f"For {counted(price, 'Schilling')}.")


def set_price(play: Play, card: Card) -> Asking[None]:
    """Change the row that prices a card, or give it one."""
    prices, form = Prices(play.campaign), Form()
    rows, at = list(prices.rows), prices.row_of(card)
    name = _name(card) if at is None else rows[at]["name"]

    def question() -> Question:
        label = "Schillings a dot" if is_by_the_dot(card) else "Schillings"
        form.number("price", label, prices.each(card), 0, tables.MAX_PRICE)
        return Question(f"The price of {name}", "It is kept under Tables, in Prices.", confirm="Set it")

    yield from form.ask(question)
    row = {"name": name, "price": str(form["price"])}
    if at is None:
        rows.append(row)
    else:
        rows[at] = row
    play.name = f"change the price of {name}"
    chart_edits.store_rows(play, tables.prices(), rows)
