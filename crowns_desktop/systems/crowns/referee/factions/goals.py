"""The four kinds of goal: setting one, marking its dots, and what comes of completing it."""

from collections.abc import Iterator

from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns.referee.factions import possessions, spying, turn_order
from crowns_desktop.systems.crowns.referee.factions.possessions import KINDS
from crowns_desktop.systems.crowns.referee.factions.records import (
    MILITANT,
    PIRATICAL,
    SCAVENGERS,
    SECRETIVE,
    ZEALOUS,
    Asset,
    Faction,
    Goal,
    GoalKind,
)
from crowns_desktop.systems.crowns.referee.factions.tables import ASSET_KINDS, GOAL_KINDS

MOST = 3
HOSTILE = ("destroy", "commandeer")
_SECRECY = 2
_MOST_DOTS = 30


def of(campaign: Campaign, faction_id: str) -> list[Goal]:
    return [goal for goal in campaign.in_order(Goal) if goal.faction == faction_id]


def target_of(campaign: Campaign, goal: Goal) -> Asset | None:
    return campaign.table(Asset).get(goal.target or "")


def dots(campaign: Campaign, goal: Goal) -> int:
    if goal.kind == "earn":
        return min(_MOST_DOTS, 2 + len(possessions.assets(campaign, goal.faction)))
    return 5 if goal.kind == "repurpose" else 3


def title(campaign: Campaign, goal: Goal) -> str:
    target = target_of(campaign, goal)
    return (
        f"{GOAL_KINDS[goal.kind].name}: {goal.prize if goal.kind == 'earn' else target.name if target else 'nothing'}"
    )


def obstacle(campaign: Campaign, goal: Goal) -> str:
    """Why it can go no further, or nothing."""
    if goal.kind == "earn":
        return ""
    if (target := target_of(campaign, goal)) is None:
        return "Its target is gone"
    if goal.kind == "repurpose":
        return "" if target.faction == goal.faction and target.commandeered else "There is nothing to repurpose"
    if target.faction == goal.faction:
        return "Its target is already theirs"
    return "Deep Roots shields its target" if possessions.is_shielded(campaign, target) else ""


def live(campaign: Campaign, faction_id: str, hostile: bool) -> list[Goal]:
    """Those that attacks can advance, or else those that resources can; the nearest to done first."""
    found = (
        one for one in of(campaign, faction_id) if (one.kind in HOSTILE) == hostile and not obstacle(campaign, one)
    )
    return sorted(found, key=lambda goal: dots(campaign, goal) - goal.marked)


def mark(play: Play, goal_id: str, marked: int) -> Asking[None]:
    """With every dot marked, the goal is achieved."""
    goal = play.campaign.get(Goal, goal_id)
    play.name = play.name or "mark a goal’s progress"
    if marked > goal.marked and (why := obstacle(play.campaign, goal)):
        raise Refusal(f"{why}. Abandon this goal.")
    play.put(replace(goal, marked=max(0, min(marked, total := dots(play.campaign, goal)))))
    if marked >= total and not obstacle(play.campaign, goal):
        yield from _achieve(play, goal)


def _achieve(play: Play, goal: Goal) -> Asking[None]:
    faction, target = play.campaign.get(Faction, goal.faction), target_of(play.campaign, goal)
    play.remove(goal)
    if goal.kind == "earn" or target is None:
        possessions.grant(play, faction.id, goal.prize, goal.prize_kind)
        play.notify(f"{faction.name} earns an asset", f"{goal.prize} ({ASSET_KINDS[goal.prize_kind].name.lower()}).")
        return
    loser = play.campaign.get(Faction, target.faction)
    for other in play.campaign.in_order(Goal):
        if other.target == target.id and goal.kind in HOSTILE:
            play.log(
                f"{play.campaign.get(Faction, other.faction).name} loses a goal", f"{title(play.campaign, other)}."
            )
            play.remove(other)
    if goal.kind == "repurpose":
        play.put(replace(target, commandeered=False))
        play.notify(f"{faction.name} repurposes an asset", f"{target.name} can now be used.")
    elif goal.kind == "commandeer":
        play.put(replace(target, faction=faction.id, commandeered=True, exhausted=False, shielded=False))
        play.notify(f"{faction.name} commandeers an asset", f"{target.name}, from {loser.name}.")
    else:
        play.remove(target)
        spoils = yield from spying.die(play, faction, "The spoils", 3, "It gains that many resources.", 2)
        possessions.gain(play, faction.id, spoils)
        play.notify(
            f"{faction.name} destroys an asset", f"{target.name}, of {loser.name}. +{counted(spoils, 'resource')}."
        )


def help_or_hinder(play: Play, faction_id: str, helping: bool) -> Asking[None]:
    """The players' deeds mark or erase 1 to 3 dots."""
    faction, form = play.campaign.get(Faction, faction_id), Form()
    open_goals = [
        one for one in of(play.campaign, faction_id) if (not obstacle(play.campaign, one) if helping else one.marked)
    ]
    if not open_goals:
        raise Refusal(
            f"{faction.name} has no goal to help with." if helping else f"{faction.name} has no dots to erase."
        )
    verb, sign = ("help", 1) if helping else ("hinder", -1)

    def question() -> Question:
        names = [title(play.campaign, one) for one in open_goals]
        goal = open_goals[form.pick("goal", "Goal", names) if len(names) > 1 else 0]
        options = (
            Option(str(count), f"{'Mark' if helping else 'Erase'} {counted(count, 'dot')}", how, suggested=count == 1)
            for count, how in enumerate(("A small thing", "A real difference", "A great deed"), start=1)
        )
        text = f"{names[form['goal']]} stands at {goal.marked} of {dots(play.campaign, goal)}."
        return Question(f"The players {verb} {faction.name}", text, options=tuple(options))

    count = int(str((yield from form.ask(question))))
    goal, play.name = open_goals[form["goal"]], f"{verb} {faction.name}"
    play.log(f"The players {verb} {faction.name}", f"{title(play.campaign, goal)}, by {counted(count, 'dot')}.")
    yield from mark(play, goal.id, goal.marked + sign * count)


def _price(campaign: Campaign, target: Asset) -> int:
    """Goals set between turns are the referee's own doing, and free."""
    return _SECRECY if turn_order.current(campaign) and SECRETIVE in campaign.get(Faction, target.faction).tags else 0


def _aims(campaign: Campaign, faction: Faction, kind: GoalKind) -> Iterator[Option]:
    if kind == "earn":
        wanted = possessions.scarcest_kind(campaign, faction.id)
        yield from (
            Option(
                one, f"{ASSET_KINDS[one].name} asset", possessions.unused_asset(campaign, one), suggested=one == wanted
            )
            for one in KINDS
        )
        return
    sought = {goal.target for goal in of(campaign, faction.id)}
    for asset in (asset for asset in campaign.in_order(Asset) if asset.id not in sought):
        if kind == "repurpose" and asset.faction == faction.id and asset.commandeered:
            yield Option(asset.id, asset.name, ASSET_KINDS[asset.kind].name, suggested=True)
        elif kind in HOSTILE and asset.faction != faction.id and not possessions.is_shielded(campaign, asset):
            hint, price = (
                f"{campaign.get(Faction, asset.faction).name} · {ASSET_KINDS[asset.kind].name.lower()}",
                _price(campaign, asset),
            )
            if price <= faction.resources:
                yield Option(
                    asset.id,
                    asset.name,
                    f"{hint} · Secretive: {price} resources" if price else hint,
                    suggested=True,
                    costs=price > 0,
                )


def possible(campaign: Campaign, faction: Faction) -> list[GoalKind]:
    return [kind for kind in GOAL_KINDS if any(_aims(campaign, faction, kind))]


def likeliest(campaign: Campaign, faction: Faction) -> GoalKind | None:
    """What it lacks: a use for its spoils, then for its warbands, then for its resources."""
    kinds, hostile = possible(campaign, faction), live(campaign, faction.id, True)
    if "repurpose" in kinds:
        return "repurpose"
    if "destroy" in kinds and possessions.warbands(campaign, faction) and not hostile:
        return "destroy" if {ZEALOUS, MILITANT, PIRATICAL} & set(faction.tags) else "commandeer"
    return None if live(campaign, faction.id, False) else "earn"


def set_new(play: Play, faction_id: str) -> Asking[None]:
    faction, form = play.campaign.get(Faction, faction_id), Form()
    if len(of(play.campaign, faction_id)) >= MOST:
        raise Refusal(f"{faction.name} already has {MOST} goals. Abandon one first.")
    kinds = possible(play.campaign, faction)
    usual = kinds.index(likeliest(play.campaign, faction) or "earn")

    def question() -> Question:
        kind = kinds[form.pick("kind", "To", [GOAL_KINDS[one].name for one in kinds], usual)]
        return Question(
            f"A new goal for {faction.name}", GOAL_KINDS[kind].text, options=tuple(_aims(play.campaign, faction, kind))
        )

    key = str((yield from form.ask(question)))
    kind, price = kinds[form["kind"]], 0
    play.name = f"set a goal for {faction.name}"
    if kind == "earn":
        wanted = next(one for one in KINDS if one == key)
        prize = possessions.unused_asset(play.campaign, wanted)
        goal = play.add(Goal, faction=faction_id, prize=prize, prize_kind=wanted)
    else:
        price = _price(play.campaign, play.campaign.get(Asset, key)) if kind in HOSTILE else 0
        head_start = 2 if kind == "repurpose" and SCAVENGERS in faction.tags else 0
        goal = play.add(Goal, faction=faction_id, kind=kind, target=key, marked=head_start)
        possessions.gain(play, faction_id, -price)
    if (progress := turn_order.current(play.campaign)) and progress.faction == faction_id:
        turn_order.put(play, replace(progress, planned=True))
    paid = f" It spends {price} resources to find it." if price else ""
    play.log(f"{faction.name} sets a goal", f"{title(play.campaign, goal)}.{paid}")
