"""A stronghold as a box."""

from collections.abc import Iterator

from crowns_desktop.engine import record_edits
from crowns_desktop.engine.actions import Action, Setter, intent, setter
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns.referee.warbands import building, fortifications, warband_damage
from crowns_desktop.systems.crowns.referee.warbands.fortifications import WALL_SPECS
from crowns_desktop.systems.crowns.referee.warbands.records import WALLS, Fortification, Stronghold, Warband
from crowns_desktop.views.pages import Figure, Figures, InfoBox, Line, Paragraph, Part


def _name(layer: Fortification) -> str:
    return f"{WALL_SPECS[layer.kind].name}{' and tower' if layer.tower else ''}"


def _editing(hold: Stronghold, layer: Fortification, field: str) -> Setter:
    return setter(building.set_fortification, hold.id, layer.kind, record_edits.field_of(Fortification, field))


def _figures(hold: Stronghold) -> Iterator[Figure]:
    for layer in hold.layers:
        resolve, most, days, tower = (
            _editing(hold, layer, field) for field in ("resolve", "maximum", "days_left", "tower_days")
        )
        short = WALL_SPECS[layer.kind].short_name
        if layer.days_left:
            yield Figure(f"{short}: days left", layer.days_left, days, tone="gold")
        else:
            yield Figure(short, layer.resolve, resolve, layer.maximum, most, "ink" if layer.resolve else "blood")
        if layer.tower_days:
            yield Figure(f"{short} tower: days", layer.tower_days, tower, tone="gold")


def _state(campaign: Campaign, hold: Stronghold, layer: Fortification) -> str:
    lacking = layer.maximum - layer.resolve
    if layer.days_left:
        return f"Being built, to {layer.maximum} resolve"
    if layer.repairers and lacking > 0:
        if layer.repairers == "garrison" and not fortifications.garrison(campaign, hold):
            return "Repairs wait for a garrison"
        return f"Whole in {counted(lacking, 'day')}, by the {layer.repairers}"
    if not layer.resolve:
        return "In ruins"
    return "Attacks fall here first" if layer is hold.outermost else "Behind the outer wall"


def _line(campaign: Campaign, hold: Stronghold, layer: Fortification) -> Line:
    actions, menu = [], [Action("Remove", intent(building.pull_down, hold.id, layer.kind))]
    if layer.repairers:
        menu.insert(0, Action("Stop repairs", _editing(hold, layer, "repairers").to("")))
    elif layer.resolve < layer.maximum:
        actions.append(Action("Repair" if layer.resolve else "Restore", intent(building.repair, hold.id, layer.kind)))
    if not (layer.tower or layer.tower_days):
        actions.append(Action("Tower", intent(building.add_tower, hold.id, layer.kind), "Doubles its resolve"))
    return Line(_name(layer), _state(campaign, hold, layer), actions=tuple(actions), menu=tuple(menu))


def _held_by(campaign: Campaign, hold: Stronghold) -> str:
    names = ", ".join(band.name for band in fortifications.garrison(campaign, hold))
    return f"Held by {names}" if names else "No garrison"


def _art(hold: Stronghold) -> str:
    return "tower" if any(one.tower for one in hold.layers) else hold.layers[-1].kind if hold.layers else "map-fort"


def _badge(hold: Stronghold) -> str:
    if any(layer.days_left for layer in hold.layers) and not hold.outermost:
        return "Building"
    return ("Ours" if hold.ours else "Enemy") if hold.outermost else "Open"


def box(campaign: Campaign, hold: Stronghold) -> InfoBox:
    parts: list[Part] = [Figures(tuple(_figures(hold))), *(_line(campaign, hold, layer) for layer in hold.layers)]
    actions = [Action("Add a wall", intent(building.build, hold.id))] if len(hold.layers) < len(WALLS) else []
    if hold.outermost:
        actions.append(
            Action("Damage", intent(warband_damage.damage_walls, hold.id), "From a spell or other large-scale harm")
        )
    for band in campaign.in_order(Warband):
        if band.ours == hold.ours and band.state == "ready":
            inside = band.stronghold == hold.id
            move = record_edits.editing(band, "stronghold").to(None if inside else hold.id)
            actions.append(Action(f"{band.name} {'marches out' if inside else 'moves in'}", move, group="Garrison"))
    side = Action(
        "The enemy takes it" if hold.ours else "The party takes it",
        record_edits.editing(hold, "ours").to(not hold.ours),
    )
    return InfoBox(
        hold.id,
        hold.name,
        (*parts, Paragraph(hold.notes, record_edits.editing(hold, "notes"), "Notes", soft=True)),
        _held_by(campaign, hold),
        _art(hold),
        record_edits.editing(hold, "name"),
        _badge(hold),
        tuple(actions),
        (side, record_edits.deleting(hold)),
    )


def shown(campaign: Campaign, hold: Stronghold) -> InfoBox:
    """One of the party's, for the players' window."""
    figures = (
        Figure(_name(one), counted(one.days_left, "day"), tone="gold")
        if one.days_left
        else Figure(_name(one), one.resolve, maximum=one.maximum)
        for one in hold.layers
    )
    return InfoBox(
        hold.id, hold.name, (Figures(tuple(figures)),), _held_by(campaign, hold), _art(hold), badge=_badge(hold)
    )
