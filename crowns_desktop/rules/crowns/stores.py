"""The Market and Feats screens, as lists of wares."""

from collections.abc import Iterator

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import COINS, CONDITION, FEAT, GROUND, Card, Homebrew, Item, Place
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.rules import library
from crowns_desktop.rules.crowns import (
    advancement,
    catalog,
    days,
    enchanting,
    gear,
    hiring,
    market,
    money,
    own_feats,
    rests,
    roles,
)
from crowns_desktop.rules.crowns.faces import face
from crowns_desktop.rules.crowns.feats import rank
from crowns_desktop.rules.crowns.state import life, standing, table
from crowns_desktop.rules.crowns.terms import MIND, type_of
from crowns_desktop.rules.offers import Offer, Stall, Store, Ware, intent
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking

MARKET, FEATS = "Market", "Feats"
_NOT_ON_SHELVES = ("Lodging", "Transport", "Background gear")


def purchase(play: Play, card: Card, who: str, slot: Place | None = None) -> Asking[None]:
    """Pay for a catalog entry, be it a tile, an animal, a night or a journey."""
    if card.kind == "transport":
        yield from market.travel(play, card, who)
    elif card.kind != "lodging":
        yield from market.buy(play, card, who, slot)
    elif type_of(card) != "stabling":
        yield from rests.sleep(play, standing(play.campaign), type_of(card))
    elif animals := [one for one in play.campaign.party() if roles.is_animal(one) and days.eats(one)]:
        play.name = "stable the animals"
        for animal in animals:
            yield from rests.stable(play, animal.id)
    else:
        raise Refusal("The party has no animals to stable.")


def _ware(card: Card, price: str, *offers: Offer, text: str = "", key: str = "") -> Ware:
    shown = face(card)
    key = key or (card.id if isinstance(card, Item) else shown.title)
    key = f"{card.id} {key}" if isinstance(card, Homebrew) else key
    return Ware(key, shown.title, text or " · ".join(filter(None, (card.damage, shown.rule))), shown.art, price, offers)


def _for_sale(card: Card, who: str, label: str = "Buy") -> Ware:
    price = gear.price_of(card)
    return _ware(card, f"{price:,}c" if price else "free", Offer(label, intent(purchase, card, who)))


def market_of(campaign: Campaign, character: Character) -> Store:
    who, payer = character.id, campaign.character(character.leader or character.id)
    household = (payer, *(one for one in campaign.followers_of(payer.id) if one.status == "active"))
    owned = [(one, item) for one in household for item in campaign.within(one.id) if item.place.zone != MIND]
    own = [card for card in library.cards(campaign) if card.kind != FEAT]
    booked = (card for group, cards in catalog.groups().items() if group not in _NOT_ON_SHELVES for card in cards)
    goods = (*own, *booked)
    shelves = (_for_sale(card, who) for card in goods if card.price is not None and card.entry not in market.TO_ORDER)
    selling = (
        _ware(
            item,
            market.sale_terms(item),
            Offer("Sell", intent(market.sell, item.id, who)),
            text=_on(one, market.special_buyer(item)),
        )
        for one, item in owned
        if market.can_sell(item)
    )
    vehicles = (
        _ware(item, market.sale_terms(item), Offer("Sell", intent(market.sell, item.id, who)), text="The party’s own.")
        for item in campaign.items_of(None, GROUND)
        if item.kind == market.VEHICLE and market.can_sell(item)
    )
    orders = (
        _for_sale(card, who, "Order") for make in ("", "masterwork", "silver") for card in market.commissions(make, own)
    )
    hirelings = (
        Ware(
            key,
            role.name,
            role.text,
            role.art,
            hiring.terms(role),
            (Offer("Ask around", intent(hiring.hire, who, key)),),
        )
        for key, role in hiring.for_hire().items()
    )
    stalls = (
        Stall("Buy", f"It goes into the first slot of {character.name}’s that suits it.", tuple(shelves)),
        Stall("Sell", "Gear fetches half its price. Treasure and magic need a special buyer.", (*selling, *vehicles)),
        Stall(
            "Repair",
            "Weapons, armor and shields, at a tenth of their price a dot; and ammunition.",
            tuple(_repairs(owned, who)),
        ),
        Stall("Commission", "By the book, each is an action in a full rest.", (*_identifying(owned, who), *orders)),
        Stall("Travel", "A night’s lodging for the party, passage, or a vehicle of your own.", tuple(_travel(who))),
        Stall(
            "Hire", "By the book, asking around is an action in a full rest. Wages add up day by day.", tuple(hirelings)
        ),
        Stall(
            "Bank",
            "Purchases draw on the purse, then the bank. The vault is the whole party’s.",
            tuple(_bank(campaign, payer, owned)),
        ),
    )
    savings = f"{life(payer).banked:,} in the bank · {table(campaign).fund:,} in the party’s fund"
    means = f"{payer.name}: {payer.coins:,} in the purse · {savings}"
    return Store(means, stalls)


def _on(carrier: Character, buyer: str = "") -> str:
    return f"{carrier.name} carries it." + (f" Best sold to {buyer}." if buyer else "")


def _repairs(owned: list[tuple[Character, Item]], who: str) -> Iterator[Ware]:
    for one, item in owned:
        text = f"{item.marked} of {item.dots} dots marked. {_on(one)}"
        if item.marked and (each := market.repair_price(item)):
            whole = [Offer(f"All {item.marked}", intent(market.repair, item.id, who, item.marked))] * (item.marked > 1)
            yield _ware(
                item, f"{each:,}c a dot", Offer("Repair a dot", intent(market.repair, item.id, who)), *whole, text=text
            )
        elif item.marked and item.kind == "ammo" and not gear.is_magic(item):
            yield _ware(
                item, f"{gear.price_of(item):,}c", Offer("Refill", intent(market.restock, item.id, who)), text=text
            )


def _identifying(owned: list[tuple[Character, Item]], who: str) -> Iterator[Ware]:
    for one, item in owned:
        if gear.is_unknown(item):
            offer = Offer("Identify", intent(enchanting.identify_at_temple, item.id, who))
            yield _ware(item, f"{enchanting.TEMPLE_FEE}c", offer, text=f"A temple can tell what it is. {_on(one)}")


def _travel(who: str) -> Iterator[Ware]:
    yield from (_for_sale(card, who, "Stay the night") for card in catalog.groups()["Lodging"])
    for card in catalog.groups()["Transport"]:
        own = Offer(f"Buy: {market.vehicle(card).price:,}c", intent(market.buy_vehicle, card, who))
        passage = Offer("Ride", intent(market.travel, card, who))
        yield _ware(card, f"{card.price}c a watch", passage, own, text=f"{card.caption} riders or caches.")


def _bank(campaign: Campaign, payer: Character, owned: list[tuple[Character, Item]]) -> Iterator[Ware]:
    accounts = (
        (False, f"{payer.name}’s savings", life(payer).banked, "coins"),
        (True, "The party’s fund", table(campaign).fund, "lockable-cache"),
    )
    for fund, name, kept, art in accounts:
        offers = (
            Offer(label, intent(money.transfer, payer.id, fund, label == "Deposit"))
            for label in ("Deposit", "Withdraw")
        )
        yield Ware(
            name, name, "Anyone may draw on it." if fund else "It takes no slots.", art, f"{kept:,}c", tuple(offers)
        )
    for item in campaign.items_of(None, money.BANK):
        yield _ware(item, "in the vault", Offer("Take out", intent(money.fetch, item.id, payer.id)))
    for one, item in owned:
        if item.kind not in (COINS, CONDITION):
            yield _ware(item, "", Offer("Put in the vault", intent(money.store, item.id)), text=_on(one))


def feats_of(campaign: Campaign, character: Character) -> Store:
    offered = own_feats.on_offer(campaign, character)

    def ware(key: str) -> Ware:
        feat, held = offered[key], rank(character, key)
        offers = [Offer("Take away", intent(advancement.forget, character.id, key))] * bool(held)
        if held == len(feat.prices):
            return Ware(key, feat.title(held), feat.text(held), "", "known", tuple(offers))
        learn = (Offer(way, intent(advancement.learn, character.id, key, way == "Grant")) for way in ("Learn", "Grant"))
        text = f"{f'Needs {feat.requirement}. ' if feat.requires else ''}{feat.text(held + 1)}"
        return Ware(key, feat.title(held + 1), text, "", f"{feat.prices[held]:,} xp", (*learn, *offers))

    if roles.is_animal(character):
        return Store(f"{character.name} cannot learn feats.", (Stall("All", "", ()),))
    note = "By the book, learning one is an action in a full rest. Grant is the referee’s gift, at no cost."
    stalls = (
        Stall("All", note, tuple(map(ware, offered))),
        Stall("Within reach", note, tuple(map(ware, advancement.within_reach(campaign, character)))),
        Stall("Known", "Each shows its next rank, if it has one.", tuple(map(ware, life(character).feats))),
    )
    return Store(
        f"{character.name}: {advancement.spendable(character):,} xp to spend, of {character.xp:,} earned", stalls
    )
