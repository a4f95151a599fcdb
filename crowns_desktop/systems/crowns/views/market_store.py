"""The Market screen: what the place has for sale, and why the rest is not to be had."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.content import library
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import COINS, CONDITION, FEAT, GROUND, Card, Item
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.place.records import Settlement
from crowns_desktop.systems.crowns.place.settlement_tables import tables
from crowns_desktop.systems.crowns.referee.settlements import passage, selling, towns
from crowns_desktop.systems.crowns.referee.settlements.buying import purchase
from crowns_desktop.systems.crowns.state import campaign_state, character_state
from crowns_desktop.systems.crowns.terms import MIND
from crowns_desktop.systems.crowns.trade import hiring, market, money, services, temple, vehicles
from crowns_desktop.systems.crowns.trade.services import Needs
from crowns_desktop.systems.crowns.traits import MakeOrPlain, traits_of
from crowns_desktop.systems.crowns.views.faces import face
from crowns_desktop.views.on_demand import OnDemand
from crowns_desktop.views.stores import Stall, Store, Ware

_NOT_ON_SHELVES: tuple[catalog.Group, ...] = ("lodging", "transport", "background")
_TO_ORDER: tuple[MakeOrPlain, ...] = ("", "masterwork", "silver")
_HOMEBREW = "homebrew"
_MAKERS = {"masterwork": "Masterwork", "silver": "Silver"}
Owned = list[tuple[Character, Item]]


def _ware(card: Card, price: str, *actions: Action, text: str = "") -> Ware:
    shown = face(card)
    key = card.id if isinstance(card, Item) else f"{card.entry} {gear.make_of(card)}".strip()
    return Ware(
        key, shown.title, text or " · ".join(filter(None, (card.damage, shown.rule))), shown.art, price, actions
    )


def _if_here(campaign: Campaign, needs: Needs, ware: Ware) -> Ware:
    """What the place lacks gives the reason in place of its text, and its one button is refused."""
    return _not_here(ware, why) if (why := services.lacking(campaign, needs)) else ware


def _not_here(ware: Ware, why: str) -> Ware:
    return replace(ware, text=why, actions=(replace(ware.actions[0], label="Not here", hint=why),), faded=True)


def _for_sale(campaign: Campaign, card: Card, who: str, label: str, reduced: str = "") -> Ware:
    """`reduced` follows the price where a storefront of the party's has lowered it."""
    price = services.price_of(campaign, card)
    shown = f"{price:,}c{reduced if price < gear.price_of(card) else ''}" if price else "free"
    return _if_here(campaign, services.sellers_of(card), _ware(card, shown, Action(label, intent(purchase, card, who))))


def market_of(campaign: Campaign, character: Character) -> Store:
    who, payer = character.id, campaign.character(character.leader or character.id)
    household = (payer, *(one for one in campaign.followers_of(payer.id) if one.status == "active"))
    owned = [(one, item) for one in household for item in campaign.within(one.id) if item.place.zone != MIND]
    own = [card for card in library.cards(campaign) if card.kind != FEAT]
    shelves = _shelves(own)
    orders = ((make, card) for make in _TO_ORDER for card in market.commissions(make, own))
    categories = {"Buy": {key: heading for key, (heading, _) in shelves.items()}, "Commission": _MAKERS}
    stalls: dict[str, tuple[str, Iterable[Ware | Item]]] = {
        "Buy": (
            f"It goes into the first slot of {character.name}’s that suits it.",
            (
                replace(_for_sale(campaign, card, who, "Buy", " · half price"), categories=(key,))
                for key, (_, cards) in shelves.items()
                for card in cards
            ),
        ),
        "Sell": (
            "Gear fetches half its price, and nothing once used up. Treasure and magic need a special buyer.",
            _sales(campaign, owned, who),
        ),
        "Repair": (
            "Weapons, armor and shields, at a tenth of their price a dot; and ammunition.",
            _repairs(campaign, owned, who),
        ),
        "Commission": (
            "By the book, each is an action in a full rest.",
            chain(
                _identifying(campaign, owned, who),
                (replace(_for_sale(campaign, card, who, "Order"), categories=(make,)) for make, card in orders),
            ),
        ),
        "Travel": ("A night’s lodging for the party, passage, or a vehicle of your own.", _travel(campaign, who)),
        "Hire": (
            "By the book, asking around is an action in a full rest. Wages add up day by day.",
            _hirelings(campaign, who),
        ),
        "Bank": (
            "Purchases draw on the purse, then the bank. The vault is the whole party’s.",
            _bank(campaign, payer, owned),
        ),
    }
    town, ways_in = services.here(campaign), tuple(_ways_in(campaign))
    shut = (
        "The party is not in a settlement, so nobody trades. Say where it is, or give a tile free from an empty slot."
    )
    savings = f"{character_state(payer).banked:,} in the bank · {campaign_state(campaign).fund:,} in the party’s fund"

    def stock(wares: Iterable[Ware | Item]) -> Sequence[Ware]:
        """What is not to be had comes last. The vault may hold thousands of tiles, so they are described on demand."""
        no_bank = bool(services.lacking(campaign, services.BANKING))
        listed = sorted(wares, key=lambda one: one.faded if isinstance(one, Ware) else no_bank)
        return OnDemand(
            lambda one: one if isinstance(one, Ware) else _in_vault(campaign, payer, one), (*ways_in, *listed)
        )

    return Store(
        f"{payer.name}{f', in {town.name}' if town else ''}: {payer.coins:,} in the purse · {savings}",
        tuple(
            Stall(name, shut if ways_in else note, partial(stock, wares), {} if ways_in else categories.get(name, {}))
            for name, (note, wares) in stalls.items()
        ),
        shows_slots=True,
    )


def _shelves(own: Sequence[Card]) -> dict[str, tuple[str, list[Card]]]:
    """Each category that has anything for sale, with its heading."""
    groups: dict[str, tuple[str, Sequence[Card]]] = {_HOMEBREW: (library.HOMEBREW, own)}
    for group, cards in catalog.groups().items():
        if group not in _NOT_ON_SHELVES:
            groups[group] = catalog.HEADINGS[group], cards
    return {
        key: (heading, goods)
        for key, (heading, cards) in groups.items()
        if (goods := [card for card in cards if card.price is not None and card.entry not in market.TO_ORDER])
    }


def _ways_in(campaign: Campaign) -> Iterator[Ware]:
    if not services.is_away(campaign):
        return
    if not campaign.table(Settlement):
        reach = Action("Put the party here", towns.arrive_anywhere)
        yield Ware("settlement", "A settlement", "It has every service.", tables().sizes[1].art, "", (reach,))
    for town in campaign.in_order(Settlement):
        size, arrive = tables().sizes[town.size], Action("Put the party here", intent(towns.arrive, town.id))
        yield Ware(town.id, town.name, size.name, size.art, "", (arrive,))


def _on(carrier: Character, who: str) -> str:
    return "" if carrier.id == who else f" {carrier.name} carries it."


def _sales(campaign: Campaign, owned: Owned, who: str) -> Iterator[Ware]:
    parked = [(" It is the party’s.", one) for one in campaign.items_of(None, GROUND) if one.kind == vehicles.VEHICLE]
    for whose, item in (*((_on(one, who), item) for one, item in owned), *parked):
        if traits_of(item).kit:
            sale = _ware(item, "", Action("Not for sale", intent(selling.sell, item.id, who)), text=selling.KIT + whose)
            yield replace(sale, faded=True)
        if not selling.can_sell(item):
            continue
        lack = services.lacking(campaign, selling.special_buyers(item))
        if best := selling.best_buyer(campaign, item):
            text = f"Best sold to {best}."
        else:
            text = f"{lack} The store pays a tenth." if lack else f"Half of {gear.price_of(item):,}c."
        if selling.share_left(item) < 1:
            text += f" Only {item.clear} of its {item.dots} dots {'is' if item.clear == 1 else 'are'} paid for."
        terms = selling.sale_terms(item, tenth=bool(lack) and services.has(campaign, services.STORE))
        ware = _ware(item, terms, Action("Sell", intent(selling.sell, item.id, who)), text=text + whose)
        yield _if_here(campaign, selling.buyers(item), ware)


def _repairs(campaign: Campaign, owned: Owned, who: str) -> Iterator[Ware]:
    for one, item in owned:
        text = f"{item.marked} of {item.dots} dots marked.{_on(one, who)}"
        if item.marked and (each := market.repair_price(campaign, item)):
            actions = [Action("Repair a dot", intent(market.repair, item.id, who))]
            if item.marked > 1:
                actions.append(Action(f"All {item.marked}", intent(market.repair, item.id, who, item.marked)))
            yield _if_here(campaign, services.REPAIRS, _ware(item, f"{each:,}c a dot", *actions, text=text))
        elif item.marked and item.kind == "ammo" and not gear.is_magic(item):
            refill = Action("Refill", intent(market.restock, item.id, who))
            ware = _ware(item, f"{services.price_of(campaign, item):,}c", refill, text=text)
            yield _if_here(campaign, services.sellers_of(item), ware)


def _identifying(campaign: Campaign, owned: Owned, who: str) -> Iterator[Ware]:
    for one, item in owned:
        if gear.is_unknown(item):
            action = Action("Identify", intent(temple.identify_at_temple, item.id, who))
            fee, text = f"{temple.temple_fee(campaign)}c", f"A temple can tell what it is.{_on(one, who)}"
            yield _if_here(campaign, services.TEMPLE, _ware(item, fee, action, text=text))


def _travel(campaign: Campaign, who: str) -> Iterator[Ware]:
    yield from (_for_sale(campaign, card, who, "Stay the night") for card in catalog.groups()["lodging"])
    for card in catalog.groups()["transport"]:
        cost = services.price_of(campaign, vehicles.vehicle(card))
        actions = (
            Action("Ride", intent(passage.travel, card, who)),
            Action(f"Buy: {cost:,}c", intent(market.buy_vehicle, card, who)),
        )
        fare = f"{services.price_of(campaign, card)}c a watch"
        ware = _ware(card, fare, *actions, text=f"{card.caption} riders or caches.")
        yield _if_here(campaign, services.sellers_of(card), ware)


def _hirelings(campaign: Campaign, who: str) -> Iterator[Ware]:
    town = services.here(campaign)
    for key, role in hiring.for_hire().items():
        number = hiring.to_be_had(role, town.size) if town else ""
        text = f"{role.text}\nTo be had: {number}." if town else role.text
        ware = Ware(
            key, role.name, text, role.art, hiring.terms(role), (Action("Ask around", intent(hiring.hire, who, key)),)
        )
        too_small = hiring.too_small(campaign, role)
        yield _not_here(ware, too_small) if too_small else _if_here(campaign, (), ware)


def _in_vault(campaign: Campaign, payer: Character, item: Item) -> Ware:
    ware = _ware(item, "in the vault", Action("Take out", intent(money.fetch, item.id, payer.id)))
    return _if_here(campaign, services.BANKING, ware)


def _bank(campaign: Campaign, payer: Character, owned: Owned) -> Iterator[Ware | Item]:
    def account(name: str, text: str, art: str, kept: int, fund: bool) -> Ware:
        ways = (
            Action("Deposit", intent(money.transfer, payer.id, fund, inward=True)),
            Action("Withdraw", intent(money.transfer, payer.id, fund, inward=False)),
        )
        return Ware("fund" if fund else "savings", name, text, art, f"{kept:,}c", ways)

    savings = account(f"{payer.name}’s savings", "It takes no slots.", "coins", character_state(payer).banked, False)
    yield _if_here(campaign, services.BANKING, savings)
    fund = account("The party’s fund", "Anyone may draw on it.", "lockable-cache", campaign_state(campaign).fund, True)
    yield _if_here(campaign, (), fund)
    yield from campaign.items_of(None, money.BANK)
    for one, item in owned if services.has(campaign, services.BANKING) else ():
        if item.kind not in (COINS, CONDITION):
            yield _ware(
                item, "", Action("Put in the vault", intent(money.store, item.id)), text=f"{one.name} carries it."
            )
