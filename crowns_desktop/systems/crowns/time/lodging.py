"""Paying for a bed or a stall."""

from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.systems.crowns.catalog import card
from crowns_desktop.systems.crowns.time import days
from crowns_desktop.systems.crowns.trade import money, services


def price(campaign: Campaign, lodging: str) -> int:
    return services.price_of(campaign, card(lodging))


def lacking(campaign: Campaign, lodging: str) -> str:
    return services.lacking(campaign, services.sellers_of(card(lodging)))


def take_bed(play: Play, who: str, where: str) -> Asking[str]:
    """Pay for the night, which refills supplies, and say so."""
    cost = price(play.campaign, where)
    yield from money.pay(play, who, cost, f"A night at the {where}")
    days.refill_supplies(play, who)
    return f"At the {where}, for {money.crowns(cost)}. Supplies are refilled."


def stable(play: Play, who: str) -> Asking[None]:
    name, cost = play.character(who).name, price(play.campaign, "stabling")
    yield from money.pay(play, who, cost, "Stabling")
    days.feed_today(play, who)
    play.tell(f"{name} is stabled and fed", f"For {money.crowns(cost)}. {days.after_meal(play, who)}".strip())
