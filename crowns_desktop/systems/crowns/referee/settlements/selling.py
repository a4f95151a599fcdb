"""Selling to the general store, and to the special buyers of treasure and magic."""

from fractions import Fraction

from crowns_desktop.engine import questions
from crowns_desktop.engine.inventory import slots
from crowns_desktop.engine.inventory.slots import title
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import REFEREE, Asking, Option
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import COINS, CONDITION, Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns import terms
from crowns_desktop.systems.crowns.gear import gear, stand_ins
from crowns_desktop.systems.crowns.place.records import Service
from crowns_desktop.systems.crowns.terms import MIND
from crowns_desktop.systems.crowns.trade import finds, market, money, services, treasure_xp
from crowns_desktop.systems.crowns.trade.money import crowns
from crowns_desktop.systems.crowns.trade.services import Needs
from crowns_desktop.systems.crowns.traits import traits_of

KIT = "It is a follower’s own kit, and not the party’s to sell."
_BUYERS: dict[Service, str] = {"bank": "a goldsmith", "temple": "a temple", "nobles": "a noble"}


def can_sell(item: Item) -> bool:
    if item.kind in (COINS, CONDITION) or item.place.zone == MIND or item.spent or traits_of(item).kit:
        return False
    if stand_ins.is_stand_in(item):
        return _is_haggled(item)
    return bool(item.price or special_buyers(item))


def special_buyers(item: Item) -> Needs:
    """Who pays the whole worth of an item that the general store gives a tenth for."""
    if item.kind == terms.TREASURE:
        return ("bank", "nobles")
    if traits_of(item).bought:
        return ()
    if item.kind == "potion":
        return ("nobles",)
    return ("temple", "nobles") if item.kind == "grimoire" or gear.is_magic(item) else ()


def buyers(item: Item) -> Needs:
    return (*special_buyers(item), *services.STORE)


def best_buyer(campaign: Campaign, item: Item) -> str:
    """The special buyers that are to be found here, in words."""
    return " or ".join(_BUYERS[one] for one in special_buyers(item) if services.has(campaign, (one,)))


def _is_haggled(item: Item) -> bool:
    """A d6 decides what it fetches."""
    return item.kind in ("grimoire", "potion") and bool(special_buyers(item))


def share_left(item: Item) -> Fraction:
    """What cannot be repaired sells for its share of clear dots. A grimoire's dots halve its price instead."""
    if not item.dots or market.can_be_repaired(item) or (item.kind == "grimoire" and _is_haggled(item)):
        return Fraction(1)
    return Fraction(item.clear, item.dots)


def _worth(item: Item, tenth: bool) -> Fraction:
    """What it sells for, before rounding down; if a d6 decides, for each pip."""
    if _is_haggled(item):
        whole = Fraction(100, 2**item.marked) if item.kind == "grimoire" else Fraction(50)
    elif item.kind == terms.TREASURE:
        whole = Fraction(item.price or 0)
    else:
        whole = gear.price_of(item) * (Fraction(40) if special_buyers(item) else Fraction(1, 2))
    return whole * share_left(item) / (10 if tenth else 1)


def sale_terms(item: Item, tenth: bool = False) -> str:
    worth = _worth(item, tenth)
    return f"d6 × {round(float(worth), 2):g}c" if _is_haggled(item) else f"{int(worth):,}c"


def _ask_buyer(play: Play, item: Item) -> Asking[str]:
    """Asked even when only the general store is left, since it pays so little."""
    best, needs = best_buyer(play.campaign, item), special_buyers(item)
    options = [Option("special", best.capitalize(), sale_terms(item), suggested=True)] if best else []
    if services.has(play.campaign, services.STORE):
        options.append(
            Option("store", "The general store", f"A tenth: {sale_terms(item, True)}", suggested=not best, costs=True)
        )
    text = "" if best else f"{services.lacking(play.campaign, needs)} They would pay {sale_terms(item)}."
    return (yield from questions.choose(f"Who buys {title(play, item)}?", options, text))


def sell(play: Play, item_id: str, who: str) -> Asking[None]:
    item = play.item(item_id)
    name, faces, tenth = title(play, item), tuple[int, ...](), False
    if traits_of(item).kit:
        raise Refusal(KIT)
    if not can_sell(item):
        stand_ins.require_truth(play, item)
        raise Refusal(f"Nobody will pay for {name}{': every dot is marked' if item.spent else ''}.")
    services.require(play.campaign, buyers(item))
    if special_buyers(item):
        tenth = (yield from _ask_buyer(play, item)) == "store"
    if _is_haggled(item):
        faces = yield from questions.roll(f"The offer for {name}", (6,), f"{sale_terms(item, tenth)}.", whose=REFEREE)
    price = int(_worth(item, tenth) * (faces[0] if faces else 1))
    play.name = f"sell {name}"
    slots.discard(play, item)
    play.log(f"{money.payer_for(play, who).name} sells {name}", f"For {crowns(price)}.", faces)
    money.receive(play, who, price)
    if xp := treasure_xp.uncounted_worth(item):
        finds.add(play, xp)
        play.notify(f"{xp:,} xp is still to be shared", "Bring the treasure home, from the Treasure menu.")
