"""Selling to the general store, and to the special buyers of treasure and magic."""

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import COINS, CONDITION, Item
from crowns_desktop.model.referee.settlement import Service
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.rules import questions, slots
from crowns_desktop.rules.crowns import gear, homecoming, money, treasure
from crowns_desktop.rules.crowns.money import crowns
from crowns_desktop.rules.crowns.settlements import services
from crowns_desktop.rules.crowns.settlements.services import Needs
from crowns_desktop.rules.crowns.state import set_table, table
from crowns_desktop.rules.crowns.terms import MIND
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking, Option
from crowns_desktop.rules.slots import title

_BUYERS: dict[Service, str] = {"bank": "a goldsmith", "temple": "a temple", "nobles": "a noble"}


def can_sell(item: Item) -> bool:
    if item.kind in (COINS, CONDITION) or item.place.zone == MIND or (item.kind == "potion" and item.spent):
        return False
    return bool(item.price or special_buyers(item))


def special_buyers(item: Item) -> Needs:
    """Who pays the whole worth of an item that the general store gives a tenth for."""
    if item.kind == treasure.TREASURE:
        return ("bank", "nobles")
    if item.kind == "potion":
        return ("nobles",)
    return ("temple", "nobles") if item.kind == "grimoire" or gear.is_magic(item) else ()


def buyers(item: Item) -> Needs:
    return (*special_buyers(item), *services.STORE)


def best_buyer(campaign: Campaign, item: Item) -> str:
    """The special buyers that are to be found here, in words."""
    return " or ".join(_BUYERS[one] for one in special_buyers(item) if services.has(campaign, (one,)))


def sale_terms(item: Item, tenth: bool = False) -> str:
    share = 10 if tenth else 1
    if item.kind in ("grimoire", "potion"):
        return f"d6 × {(100 / 2**item.marked if item.kind == 'grimoire' else 50) / share:g}c"
    return f"{_sale_price(item) // share:,}c"


def _ask_buyer(play: Play, item: Item) -> Asking[str]:
    """Asked even when only the general store is left, since it pays so little."""
    best, needs = best_buyer(play.campaign, item), special_buyers(item)
    options = [Option("special", best.capitalize(), sale_terms(item), suggested=True)] if best else []
    if services.has(play.campaign, services.STORE):
        options.append(Option("store", "The general store", f"A tenth: {sale_terms(item, True)}", suggested=not best))
    text = "" if best else f"{services.lacking(play.campaign, needs)} They would pay {sale_terms(item)}."
    return (yield from questions.choose(f"Who buys {title(play, item)}?", options, text))


def _sale_price(item: Item) -> int:
    if item.kind == treasure.TREASURE:
        return item.price or 0
    return gear.price_of(item) * 40 if gear.is_magic(item) else gear.price_of(item) // 2


def sell(play: Play, item_id: str, who: str) -> Asking[None]:
    item = play.item(item_id)
    name, price, faces, buyer = title(play, item), _sale_price(item), tuple[int, ...](), ""
    if not can_sell(item):
        raise Refusal(f"Nobody will pay for {name}.")
    services.require(play.campaign, buyers(item))
    if special_buyers(item):
        buyer = yield from _ask_buyer(play, item)
    if item.kind in ("grimoire", "potion"):
        faces = yield from questions.roll(f"The offer for {name}", (6,), f"{sale_terms(item, buyer == 'store')}.")
        price = faces[0] * 100 // 2**item.marked if item.kind == "grimoire" else faces[0] * 50
    price //= 10 if buyer == "store" else 1
    play.name = f"sell {name}"
    slots.discard(play, item)
    play.log(f"{money.payer_for(play, who).name} sells {name}", f"For {crowns(price)}.", faces)
    money.receive(play, who, price)
    if item.kind == treasure.TREASURE and (xp := homecoming.uncounted_worth(item)):
        set_table(play, found_coins=table(play.campaign).found_coins + xp)
        play.notify(f"{xp:,} xp is still to be shared", "Bring the treasure home, from the Treasure menu.")
