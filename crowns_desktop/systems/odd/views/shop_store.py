"""The Shop screen."""

from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Card, Item
from crowns_desktop.model.words import counted
from crowns_desktop.systems.odd import defaults, shop
from crowns_desktop.systems.odd.terms import ARMOR, GEAR, WEAPON
from crowns_desktop.systems.odd.views.faces import face
from crowns_desktop.views.on_demand import OnDemand
from crowns_desktop.views.stores import Stall, Store, Ware

_CATEGORIES = {WEAPON: "Weapons", ARMOR: "Armor", GEAR: "Gear"}
_DEFAULTS = "The hack has no prices. These are this app’s defaults: change them here, or under Tables."


def _ware(key: str, card: Card, price: int, *actions: Action) -> Ware:
    uses = counted(card.dots, "use") if shop.is_by_the_dot(card) else ""
    text = " · ".join(filter(None, (card.damage, uses, face(card).rule)))
    category = card.kind if card.kind in _CATEGORIES else GEAR
    return Ware(key, card.name, text, card.art, f"{price:,}s" if price else "free", actions, categories=(category,))


def shop_of(campaign: Campaign, character: Character) -> Store:
    prices, who = shop.Prices(campaign), character.id

    def for_sale(card: Card) -> Ware:
        actions = [Action("Buy", intent(shop.buy, card, who))]
        if card.price is None:
            actions.append(Action("Price…", intent(shop.set_price, card), "Change what it costs"))
        return _ware(card.entry, card, prices.of(card), *actions)

    def wanted(item: Item) -> Ware:
        return _ware(item.id, item, prices.offer(item), Action("Sell", intent(shop.sell, item.id, who)))

    selling = f"Gear fetches {defaults.SELLING.value(campaign)}% of its price. That is a default: see House rules."
    return Store(
        f"{character.name} has {counted(character.coins, 'Schilling', 'no')}",
        (
            Stall("Buy", _DEFAULTS, lambda: OnDemand(for_sale, shop.stock(campaign)), _CATEGORIES),
            Stall("Sell", selling, lambda: [wanted(item) for item in campaign.items_of(who) if prices.offer(item)]),
        ),
        shows_slots=True,
    )
