"""What time does for storefronts: they are built, open, make a profit and settle in."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns.place.records import MAX_DAYS, Holding, Settlement
from crowns_desktop.systems.crowns.place.settlement_tables import building, is_storefront, settled_in
from crowns_desktop.systems.crowns.state import campaign_state, set_campaign_state
from crowns_desktop.systems.crowns.trade import money, services

_DICE_IN_THE_LOG = 21


def day_ends(play: Play) -> Asking[None]:
    """A day goes to building, or if the party is elsewhere to trade. Its dice wait for their return."""
    town = services.here(play.campaign)
    for holding in play.campaign.in_order(Holding):
        if holding.days_to_build:
            set_days_to_build(play, holding.id, holding.days_to_build - 1)
        elif town is None or holding.settlement != town.id:
            trade(play, holding.id, 1)
    yield from ()


def set_days_to_build(play: Play, holding_id: str, days: int) -> None:
    before = play.campaign.get(Holding, holding_id)
    play.name = play.name or f"change {before.name}’s days to build"
    holding = play.put(replace(before, days_to_build=days))
    if before.days_to_build and not days and is_storefront(holding.sort):
        town = play.campaign.get(Settlement, holding.settlement)
        play.put(replace(town, services=(*town.services, holding.sort)))
        news = "" if holding.sort in town.services else f" It is the first {building(holding).name.lower()} there."
        play.notify(f"{holding.name} opens", f"In {town.name}.{news}")


def trade(play: Play, holding_id: str, days: int) -> None:
    holding = play.campaign.get(Holding, holding_id)
    if building(holding).dice and days > 0:
        play.put(replace(holding, days_to_collect=min(MAX_DAYS, holding.days_to_collect + days)))


def dice_due(holding: Holding) -> int:
    return holding.days_to_collect * building(holding).dice


def collect(play: Play, settlement_id: str) -> Asking[None]:
    """One roll for all that a settlement's storefronts are owed. Profit gives no xp."""
    town = play.campaign.get(Settlement, settlement_id)
    shops = [one for one in play.campaign.in_order(Holding) if one.settlement == town.id and dice_due(one)]
    if not shops:
        return
    services.require(play.campaign)
    text = " ".join(f"{one.name}: {dice_due(one)}d6 for {counted(one.days_to_collect, 'day')}." for one in shops)
    faces = yield from questions.roll(f"Profit in {town.name}", (6,) * sum(map(dice_due, shops)), text)
    play.name = play.name or "collect profit"
    for shop in shops:
        own, faces = faces[: dice_due(shop)], faces[dice_due(shop) :]
        _pay_out(play, shop, own)


def _pay_out(play: Play, shop: Holding, faces: tuple[int, ...]) -> None:
    made, owner = sum(faces), play.campaign.characters.get(shop.owner or "")
    taker = owner if owner and owner.status == "active" else None
    whom = taker.name if taker else "the party’s fund"
    play.log(
        f"{shop.name} makes {money.crowns(made)}",
        f"In {counted(shop.days_to_collect, 'day')}, for {whom}. It gives no xp.",
        faces if len(faces) <= _DICE_IN_THE_LOG else (),
    )
    if taker:
        money.receive(play, taker.id, made)
    else:
        set_campaign_state(play, fund=campaign_state(play.campaign).fund + made)
    if settled_in(play.put(replace(shop, days_to_collect=0, profit=shop.profit + made))) and not settled_in(shop):
        play.notify(f"{shop.name} settles in", "It has made back its cost, so the party pays half there.")
