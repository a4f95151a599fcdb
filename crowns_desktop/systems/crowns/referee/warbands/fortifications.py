"""The kinds of fortification, and each day's work on them."""

from dataclasses import dataclass

from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.house_rules import ruled
from crowns_desktop.systems.crowns.referee.warbands.records import MAX_RESOLVE, Fortification, Stronghold, Wall, Warband


@dataclass(frozen=True)
class WallSpec:
    name: str
    short_name: str
    dice: int
    cost: int
    days: int


WALL_SPECS: dict[Wall, WallSpec] = {
    "barricade": WallSpec("Barricade", "Barricade", 1, 250, 3),
    "lumber-walls": WallSpec("Lumber walls", "Lumber", 2, 1000, 14),
    "stone-walls": WallSpec("Stone walls", "Stone", 4, 3000, 56),
}


def days_for(campaign: Campaign, kind: Wall) -> int:
    return ruled(campaign, "barricade days", WALL_SPECS[kind].days) if kind == "barricade" else WALL_SPECS[kind].days


def called(hold: Stronghold, kind: Wall) -> str:
    return f"the {WALL_SPECS[kind].name.lower()} of {hold.name}"


def garrison(campaign: Campaign, hold: Stronghold) -> list[Warband]:
    return [band for band in campaign.in_order(Warband) if band.stronghold == hold.id and band.state == "ready"]


def shelter(campaign: Campaign, band: Warband) -> Stronghold | None:
    """The stronghold that must fall before it can be attacked."""
    hold = campaign.table(Stronghold).get(band.stronghold or "")
    return hold if hold and hold.outermost else None


def fortification_of(campaign: Campaign, hold_id: str, kind: Wall) -> tuple[Stronghold, Fortification]:
    hold = campaign.get(Stronghold, hold_id)
    for layer in hold.layers:
        if layer.kind == kind:
            return hold, layer
    raise Refusal(f"{hold.name} no longer has its {WALL_SPECS[kind].name.lower()}.")


def put_fortification(play: Play, hold_id: str, layer: Fortification) -> None:
    hold = play.campaign.get(Stronghold, hold_id)
    play.put(replace(hold, layers=(*(one for one in hold.layers if one.kind != layer.kind), layer)))


def with_tower(layer: Fortification) -> Fortification:
    resolve, maximum = (min(MAX_RESOLVE, 2 * number) for number in (layer.resolve, layer.maximum))
    return replace(layer, tower=True, tower_days=0, resolve=resolve, maximum=maximum)


def day_ends(play: Play) -> None:
    for hold in play.campaign.in_order(Stronghold):
        for layer in hold.layers:
            put_fortification(play, hold.id, _mended(play, hold, _built(play, hold, layer)))
        play.put(replace(play.campaign.get(Stronghold, hold.id), attacked=False))


def _built(play: Play, hold: Stronghold, layer: Fortification) -> Fortification:
    if layer.days_left:
        if layer.days_left == 1:
            play.notify(f"Work ends on {called(hold, layer.kind)}", f"Resolve {layer.resolve}.")
        return replace(layer, days_left=layer.days_left - 1)
    if layer.tower_days == 1:
        layer = with_tower(layer)
        play.notify(f"A tower rises over {called(hold, layer.kind)}", f"Resolve {layer.resolve}.")
    return replace(layer, tower_days=max(0, layer.tower_days - 1))


def _mended(play: Play, hold: Stronghold, layer: Fortification) -> Fortification:
    idle = layer.repairers == "garrison" and (hold.attacked or not garrison(play.campaign, hold))
    if not layer.repairers or idle:
        return layer
    if layer.resolve + 1 < layer.maximum:
        return replace(layer, resolve=layer.resolve + 1)
    play.notify(f"Repairs end on {called(hold, layer.kind)}", f"Resolve {layer.maximum}.")
    return replace(layer, resolve=layer.maximum, repairers="")
