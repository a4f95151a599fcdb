"""The faction turn, a step at a time: its order, resources, spending and end."""

from itertools import groupby

from crowns_desktop.engine import questions
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import REFEREE, Asking, Option
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import MAX_AMOUNT, replace
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns.referee.factions import goals, possessions, spying, turn_order
from crowns_desktop.systems.crowns.referee.factions.records import Asset, Faction, FactionProgress, Goal
from crowns_desktop.systems.crowns.referee.factions.tables import ASSET_KINDS


def begin(play: Play) -> Asking[None]:
    if turn_order.current(play.campaign):
        raise Refusal("A faction turn is already under way.")
    sizes = {one.id: len(possessions.assets(play.campaign, one.id)) for one in play.campaign.in_order(Faction)}
    if not sizes:
        raise Refusal("Add a faction first.")
    ranked: list[Faction] = []
    for _, tied in groupby(
        sorted(play.campaign.in_order(Faction), key=lambda one: sizes[one.id]), lambda one: sizes[one.id]
    ):
        ranked += yield from _roll_off(play, list(tied))
    last = turn_order.turn(play.campaign)
    now = play.put(
        replace(
            last, number=min(MAX_AMOUNT, last.number + 1), goes=tuple(FactionProgress(faction=one.id) for one in ranked)
        )
    )
    possessions.refresh(play)
    play.name = "begin the faction turn"
    play.log(f"Faction turn {now.number}", f"In order: {', '.join(one.name for one in ranked)}.")


def _roll_off(play: Play, tied: list[Faction]) -> Asking[list[Faction]]:
    if len(tied) == 1:
        return tied
    names = ", ".join(one.name for one in tied)
    faces = yield from questions.roll(
        "A roll-off", (6,) * len(tied), f"A die each, and the highest goes first: {names}.", whose=REFEREE
    )
    play.log("A roll-off", f"{names}.", faces)
    ranked: list[Faction] = []
    for best in sorted(set(faces), reverse=True):
        ranked += yield from _roll_off(play, [one for one, face in zip(tied, faces, strict=True) if face == best])
    return ranked


def gather(play: Play) -> Asking[None]:
    faction, progress = turn_order.acting(play.campaign)
    if progress.gathered:
        raise Refusal(f"{faction.name} has had its resources this turn.")
    play.name = f"{faction.name}’s resources"
    face = yield from spying.die(play, faction, f"{faction.name} gains resources", 3, "It gains that many.", 2)
    turn_order.put(play, replace(progress, gathered=True))
    total = possessions.gain(play, faction.id, face).resources
    play.log(f"{faction.name} gains {counted(face, 'resource')}", f"It has {total}.", (face,))


def affordable(campaign: Campaign, goal: Goal) -> int:
    """The most that it would be of any use to spend on it."""
    return min(campaign.get(Faction, goal.faction).resources, max(1, goals.dots(campaign, goal) - goal.marked))


def spend(play: Play, goal_id: str, count: int) -> Asking[None]:
    goal = play.campaign.get(Goal, goal_id)
    faction = play.campaign.get(Faction, goal.faction)
    if count > faction.resources:
        raise Refusal(f"{faction.name} has only {counted(faction.resources, 'resource')}.")
    play.name = f"spend {faction.name}’s resources"
    possessions.gain(play, faction.id, -count)
    play.log(f"{faction.name} spends {counted(count, 'resource')}", f"{goals.title(play.campaign, goal)}.")
    yield from goals.mark(play, goal_id, goal.marked + count)


def to_ready(campaign: Campaign, faction_id: str) -> list[Asset]:
    """What one of its economic assets could ready just now."""
    spent = [
        asset for asset in possessions.assets(campaign, faction_id) if asset.exhausted and asset.kind != "economic"
    ]
    return spent if possessions.ready(campaign, faction_id, "economic") else []


def resupply(play: Play) -> Asking[None]:
    """Exhaust an economic asset to ready another."""
    faction, _ = turn_order.acting(play.campaign)
    if not (spent := to_ready(play.campaign, faction.id)):
        raise Refusal("That takes a ready economic asset, and an exhausted asset of another kind.")
    options = (Option(asset.id, asset.name, ASSET_KINDS[asset.kind].name, suggested=True) for asset in spent)
    asset = play.campaign.get(Asset, (yield from questions.choose_one("Ready which?", options)))
    payer = possessions.ready(play.campaign, faction.id, "economic")[0]
    play.name = f"ready {asset.name}"
    possessions.exhaust(play, payer)
    play.put(replace(asset, exhausted=False))
    play.log(f"{faction.name} readies an asset", f"{asset.name}. Exhausted: {payer.name}.")


def end_part(play: Play) -> None:
    faction, progress = turn_order.acting(play.campaign)
    play.name = f"end {faction.name}’s turn"
    turn_order.put(play, replace(progress, done=True))
    if not turn_order.current(play.campaign):
        close(play)


def close(play: Play) -> None:
    now = play.put(replace(turn_order.turn(play.campaign), goes=()))
    play.name = play.name or "end the faction turn"
    possessions.refresh(play)
    play.notify(f"Faction turn {now.number} ends", "Every asset is ready again.")
