"""What a faction has: its tags, its assets, and the warbands that they let it field."""

from typing import get_args

from crowns_desktop.engine.naming import first_unused
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.values import MAX_AMOUNT, replace
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns.referee.factions.records import (
    DEEP_ROOTS,
    MILITANT,
    Asset,
    AssetKind,
    Faction,
    Goal,
    Tag,
)
from crowns_desktop.systems.crowns.referee.factions.tables import tables
from crowns_desktop.systems.crowns.referee.warbands import forming, monsters
from crowns_desktop.systems.crowns.referee.warbands.records import Warband
from crowns_desktop.systems.crowns.vocabulary.screen_keys import WARBANDS

TAGS: tuple[Tag, ...] = get_args(Tag)
KINDS: tuple[AssetKind, ...] = get_args(AssetKind)


def assets(campaign: Campaign, faction_id: str) -> list[Asset]:
    return [asset for asset in campaign.in_order(Asset) if asset.faction == faction_id]


def ready(campaign: Campaign, faction_id: str, kind: AssetKind) -> list[Asset]:
    return [asset for asset in assets(campaign, faction_id) if asset.kind == kind and asset.ready]


def is_shielded(campaign: Campaign, asset: Asset) -> bool:
    return asset.shielded and DEEP_ROOTS in campaign.get(Faction, asset.faction).tags


def warbands(campaign: Campaign, faction: Faction) -> int:
    return len(assets(campaign, faction.id)) // 2 + (MILITANT in faction.tags)


def fielded(campaign: Campaign, faction_id: str) -> list[Warband]:
    return [band for band in campaign.in_order(Warband) if band.faction == faction_id]


def gain(play: Play, faction_id: str, resources: int) -> Faction:
    faction = play.campaign.get(Faction, faction_id)
    return play.put(replace(faction, resources=min(MAX_AMOUNT, faction.resources + resources)))


def exhaust(play: Play, asset: Asset) -> None:
    play.put(replace(asset, exhausted=True))


def refresh(play: Play) -> None:
    play.put_all(replace(asset, exhausted=False) for asset in play.campaign.in_order(Asset) if asset.exhausted)


def unused_asset(campaign: Campaign, kind: AssetKind, start: int = 0) -> str:
    """A name from our list that no faction has or seeks, while any is left."""
    taken = {*(asset.name for asset in campaign.in_order(Asset)), *(goal.prize for goal in campaign.in_order(Goal))}
    return first_unused(tables().assets[kind], taken, start)


def scarcest_kind(campaign: Campaign, faction_id: str) -> AssetKind:
    held = [asset.kind for asset in assets(campaign, faction_id)]
    return min(KINDS, key=held.count)


def grant(play: Play, faction_id: str, name: str, kind: AssetKind) -> None:
    play.add(Asset, faction=faction_id, name=name, kind=kind)
    shield_if_deep_rooted(play, faction_id)


def add_asset(play: Play, faction_id: str, kind: AssetKind) -> None:
    play.name = f"give {play.campaign.get(Faction, faction_id).name} an asset"
    grant(play, faction_id, unused_asset(play.campaign, kind), kind)


def shield(play: Play, asset_id: str) -> None:
    chosen = play.campaign.get(Asset, asset_id)
    play.name = play.name or f"shield {chosen.name}"
    play.put_all(replace(asset, shielded=asset.id == asset_id) for asset in assets(play.campaign, chosen.faction))


def shield_if_deep_rooted(play: Play, faction_id: str) -> None:
    """Deep Roots needs an asset to shield: the first that nobody is after, if there is one."""
    held, targets = assets(play.campaign, faction_id), {goal.target for goal in play.campaign.in_order(Goal)}
    if DEEP_ROOTS in play.campaign.get(Faction, faction_id).tags and held and not any(one.shielded for one in held):
        shield(play, min(held, key=lambda asset: asset.id in targets).id)


def toggle_tag(play: Play, faction_id: str, tag: Tag) -> None:
    faction = play.campaign.get(Faction, faction_id)
    play.name = f"change {faction.name}’s tags"
    play.put(replace(faction, tags=tuple(one for one in TAGS if (one in faction.tags) != (one == tag))))
    shield_if_deep_rooted(play, faction_id)


def field_warband(play: Play, faction_id: str, monster: bool) -> Asking[None]:
    """Give one of its warbands numbers, on the Warbands screen."""
    faction = play.campaign.get(Faction, faction_id)
    if monster:
        yield from monsters.add(play, faction=faction_id, hidden=True)
    else:
        band = forming.new_band(play.campaign, f"{faction.name}: warband")
        yield from forming.muster(play, replace(band, ours=False, faction=faction_id, hidden=True))
    play.name, play.screen = f"field a warband for {faction.name}", (WARBANDS, "")
    if len(fielded(play.campaign, faction_id)) > (most := warbands(play.campaign, faction)):
        play.notices.append(f"By its assets, {faction.name} can field only {counted(most, 'warband')}.")
