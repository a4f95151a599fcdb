"""A faction as a box. During a turn, only the acting faction has buttons."""

from collections.abc import Iterator

from crowns_desktop.engine import record_edits
from crowns_desktop.engine.actions import Action, intent, setter
from crowns_desktop.engine.record_edits import editing
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.systems.crowns.referee.factions import goals, possessions, raids, turn, turn_order
from crowns_desktop.systems.crowns.referee.factions.possessions import KINDS
from crowns_desktop.systems.crowns.referee.factions.records import (
    DEEP_ROOTS,
    Asset,
    Faction,
    FactionProgress,
    Goal,
)
from crowns_desktop.systems.crowns.referee.factions.tables import ASSET_KINDS, GOAL_KINDS, tables
from crowns_desktop.views.pages import Chip, Chips, Dots, Figure, Figures, Heading, InfoBox, Line, Paragraph, Part


def _asset(campaign: Campaign, faction: Faction, asset: Asset) -> Line:
    shielded = possessions.is_shielded(campaign, asset)
    state = "commandeered" if asset.commandeered else "exhausted" if asset.exhausted else ASSET_KINDS[asset.kind].text
    menu = [
        Action("Ready" if asset.exhausted else "Exhaust", editing(asset, "exhausted").to(not asset.exhausted)),
        *(
            Action(ASSET_KINDS[kind].name, editing(asset, "kind").to(kind), group="Make it")
            for kind in KINDS
            if kind != asset.kind
        ),
        Action(
            "Repurposed" if asset.commandeered else "Commandeered",
            editing(asset, "commandeered").to(not asset.commandeered),
            group="Make it",
        ),
    ]
    if DEEP_ROOTS in faction.tags and not shielded:
        menu.append(Action("Shield with Deep Roots", intent(possessions.shield, asset.id)))
    note = f"{ASSET_KINDS[asset.kind].name} · {state}{' · shielded' if shielded else ''}"
    return Line(
        asset.name, note, editing(asset, "name"), menu=(*menu, record_edits.deleting(asset)), faded=not asset.ready
    )


def _goal(campaign: Campaign, goal: Goal) -> Line:
    total, target, why = goals.dots(campaign, goal), goals.target_of(campaign, goal), goals.obstacle(campaign, goal)
    hostile = goal.kind in goals.HOSTILE
    dots = Dots(total, min(total, goal.marked), setter(goals.mark, goal.id), "blood" if hostile else "ink")
    menu = [record_edits.deleting(goal, "Abandon")]
    if goal.kind == "earn":
        others = (kind for kind in KINDS if kind != goal.prize_kind)
        menu[:0] = (
            Action(ASSET_KINDS[kind].name, editing(goal, "prize_kind").to(kind), group="Make it") for kind in others
        )
        note = f"{GOAL_KINDS[goal.kind].name} · {ASSET_KINDS[goal.prize_kind].name.lower()}"
        return Line(goal.prize, note, editing(goal, "prize"), dots, menu=tuple(menu))
    owner = f" · {campaign.get(Faction, target.faction).name}" if target and hostile else ""
    note = f"{GOAL_KINDS[goal.kind].name}{f' · {why.lower()}' if why else owner}"
    return Line(target.name if target else "No target", note, dots=dots, menu=tuple(menu), faded=bool(why))


def steps(campaign: Campaign, faction: Faction, progress: FactionProgress) -> Iterator[Action]:
    """What the acting faction can do now."""
    if left := turn_order.actions_left(campaign, progress):
        if raids.victims(campaign, faction):
            yield Action("Attack", intent(raids.attack), "Advance a goal, or steal a resource", urgent=True)
        yield Action("Scheme", intent(raids.scheme), f"A resource on {raids.scheme_needs(faction)}–6", urgent=True)
    if not progress.gathered:
        yield Action(
            "Gain resources", intent(turn.gather), "d3. Its warbands act first, or not at all", urgent=not left
        )
    if turn.to_ready(campaign, faction.id):
        yield Action("Ready an asset", intent(turn.resupply), "Exhausts an economic asset")
    if not progress.gathered:
        return
    payable = goals.live(campaign, faction.id, False) if faction.resources else []
    for goal in payable:
        for count in range(turn.affordable(campaign, goal), 0, -1):
            label = f"{count} on {goals.title(campaign, goal)}"
            yield Action(label, intent(turn.spend, goal.id, count), group="Spend")
    if not progress.planned and len(goals.of(campaign, faction.id)) < goals.MOST:
        yield Action("New goal", intent(goals.set_new, faction.id))
    yield Action("Done", intent(turn.end_part), "Unspent resources are kept", urgent=True)


def _between_turns(faction: Faction) -> Iterator[Action]:
    yield Action("Players help", intent(goals.help_or_hinder, faction.id, True), "Mark 1–3 dots")
    yield Action("Players hinder", intent(goals.help_or_hinder, faction.id, False), "Erase 1–3 dots")
    yield Action("Goal…", intent(goals.set_new, faction.id), group="Add")
    yield from (
        Action(f"{ASSET_KINDS[kind].name} asset", intent(possessions.add_asset, faction.id, kind), group="Add")
        for kind in KINDS
    )
    for tag, wording in tables().tags.items():
        label = f"{'Drop ' if tag in faction.tags else ''}{wording.name}: {wording.text.lower()}"
        yield Action(label, intent(possessions.toggle_tag, faction.id, tag), group="Tags")


def _parts(campaign: Campaign, faction: Faction) -> Iterator[Part]:
    yield Paragraph(faction.theme, editing(faction, "theme"), "Theme", soft=True)
    fielded = ", ".join(band.name for band in possessions.fielded(campaign, faction.id))
    hint = f"One for every two assets.{f' In the field: {fielded}.' if fielded else ''}"
    resources = Figure("Resources", faction.resources, editing(faction, "resources"))
    yield Figures((resources, Figure("Warbands", possessions.warbands(campaign, faction), hint=hint)))
    if faction.tags:
        tags = (tables().tags[tag] for tag in faction.tags)
        yield Chips("", tuple(Chip(tag.name, hint=tag.text) for tag in tags))
    if held := possessions.assets(campaign, faction.id):
        yield Heading("Assets")
        yield from (_asset(campaign, faction, asset) for asset in held)
    if aims := goals.of(campaign, faction.id):
        yield Heading("Goals")
        yield from (_goal(campaign, goal) for goal in aims)


def box(campaign: Campaign, faction: Faction) -> InfoBox:
    now = turn_order.current(campaign)
    progress = next((one for one in turn_order.in_order(campaign) if one.faction == faction.id), None) if now else None
    acting = progress is not None and progress == now
    menu = (
        *(_between_turns(faction) if now else ()),
        Action("A warband", intent(possessions.field_warband, faction.id, False), group="Field"),
        Action("From the bestiary…", intent(possessions.field_warband, faction.id, True), group="Field"),
        record_edits.deleting(faction),
    )
    return InfoBox(
        faction.id,
        faction.name,
        tuple(_parts(campaign, faction)),
        art="faction",
        rename=editing(faction, "name"),
        subtitle="Acting now" if acting else ("Has acted" if progress.done else "Yet to act") if progress else "",
        actions=tuple(
            steps(campaign, faction, progress) if progress and acting else () if now else _between_turns(faction)
        ),
        menu=menu,
        tone="blood" if acting else "ink",
    )
