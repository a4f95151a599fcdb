"""What the other warband rules share: who leads, and who pays."""

from crowns_desktop.engine.acting import absence
from crowns_desktop.engine.modifiers.terms import Term
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.character import modifiers
from crowns_desktop.systems.crowns.character.feats import rank
from crowns_desktop.systems.crowns.referee.warbands.records import Warband
from crowns_desktop.systems.crowns.state import is_down
from crowns_desktop.systems.crowns.trade import money


def _put_within_maximums(play: Play, band: Warband, what: str) -> None:
    play.name = f"change {band.name}’s {what}"
    play.put(replace(band, resolve=min(band.resolve, band.max_resolve), defiance=min(band.defiance, band.max_defiance)))


def set_resolve(play: Play, band_id: str, value: int) -> None:
    _put_within_maximums(play, replace(play.campaign.get(Warband, band_id), resolve=value), "resolve")


def set_max_resolve(play: Play, band_id: str, value: int) -> None:
    _put_within_maximums(play, replace(play.campaign.get(Warband, band_id), max_resolve=value), "resolve")


def set_defiance(play: Play, band_id: str, value: int) -> None:
    _put_within_maximums(play, replace(play.campaign.get(Warband, band_id), defiance=value), "defiance")


def set_max_defiance(play: Play, band_id: str, value: int) -> None:
    _put_within_maximums(play, replace(play.campaign.get(Warband, band_id), max_defiance=value), "defiance")


def change_sides(play: Play, band_id: str) -> None:
    band = play.campaign.get(Warband, band_id)
    play.name = play.name or f"change the side of {band.name}"
    play.put(replace(band, ours=not band.ours, leader=None, faction=None, stronghold=None, hidden=False, owed=0))


def in_service(campaign: Campaign) -> list[Warband]:
    """The party's own, routed or not."""
    return [band for band in campaign.in_order(Warband) if band.ours and band.state != "deserted"]


def able(campaign: Campaign, band_id: str) -> Warband:
    band = campaign.get(Warband, band_id)
    if band.state != "ready":
        raise Refusal(f"{band.name} cannot do that while {band.state}.")
    return band


def commander(campaign: Campaign, band: Warband) -> Character | None:
    """The player who leads it, if one does and is fit to."""
    leader = campaign.characters.get(band.leader or "")
    fit = leader and band.ours and leader.is_adventurer and not absence(leader) and not is_down(leader)
    return leader if fit else None


def leading(campaign: Campaign, leader: Character, occasion: str) -> list[Term]:
    """The feats that wait for this occasion on a WIL save, now that it has come."""
    found = modifiers.from_feats(campaign, leader, ("save",), "WIL")
    return [Term(one.label, one.amount) for one in found if one.when == occasion]


def warlord(leader: Character | None, least_rank: int = 1) -> list[Term]:
    held = rank(leader, "warlord") if leader else 0
    return [Term("Warlord", 2 if held == 3 else 1)] if held >= least_rank else []


def paymaster(play: Play, cost: int, first: str | None = None) -> Character | None:
    """Who would pay: `first` if they can, or else the richest adventurer."""
    adventurers = play.campaign.active_adventurers()

    def fitness(one: Character) -> tuple[bool, int]:
        means = money.means(play, one.id)
        return one.id == first and means >= cost, means

    return max(adventurers, key=fitness, default=None)


def charge(play: Play, cost: int, what: str, first: str | None = None) -> Asking[str]:
    """Take the cost from the party, and return a sentence for the log."""
    if (payer := paymaster(play, cost, first)) is None:
        raise Refusal(f"{what} costs {money.crowns(cost)}, and there is no adventurer to pay.")
    yield from money.pay(play, payer.id, cost, what)
    return f"{payer.name} pays {money.crowns(cost)}."
