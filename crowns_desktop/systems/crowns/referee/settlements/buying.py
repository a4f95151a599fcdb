"""Paying for any sort of catalog entry."""

from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.item import Card, Place
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns.character import roles
from crowns_desktop.systems.crowns.referee.settlements import passage
from crowns_desktop.systems.crowns.state import standing
from crowns_desktop.systems.crowns.terms import type_of
from crowns_desktop.systems.crowns.time import days, lodging, rests
from crowns_desktop.systems.crowns.trade import market, services


def purchase(play: Play, card: Card, who: str, slot: Place | None = None) -> Asking[None]:
    """Pay for a catalog entry, be it a tile, an animal, a night or a journey."""
    if card.kind == "lodging":
        services.require(play.campaign, services.sellers_of(card))
    if card.kind == "transport":
        yield from passage.travel(play, card, who)
    elif card.kind != "lodging":
        yield from market.buy(play, card, who, slot)
    elif type_of(card) != "stabling":
        yield from rests.sleep(play, standing(play.campaign), type_of(card))
    elif animals := [one for one in play.campaign.party() if roles.is_animal(one) and days.eats(one)]:
        play.name = "stable the animals"
        for animal in animals:
            yield from lodging.stable(play, animal.id)
    else:
        raise Refusal("The party has no animals to stable.")
