"""Paying a temple to identify a tile."""

from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.systems.crowns.gear import stand_ins
from crowns_desktop.systems.crowns.gear.enchanting import identify
from crowns_desktop.systems.crowns.trade import money, services

_TEMPLE_FEE = 50


def temple_fee(campaign: Campaign) -> int:
    return services.price(campaign, _TEMPLE_FEE, services.TEMPLE)


def identify_at_temple(play: Play, item_id: str, who: str) -> Asking[None]:
    stand_ins.require_truth(play, play.item(item_id))
    services.require(play.campaign, services.TEMPLE)
    yield from money.pay(play, who, temple_fee(play.campaign), "Identifying it")
    identify(play, item_id)
