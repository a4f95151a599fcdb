"""The screen in a game that has no dungeon procedures of its own."""

from collections.abc import Iterator
from functools import partial

from crowns_desktop.engine import clock
from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.exploring import place, plain
from crowns_desktop.engine.exploring.plain import PlainProcedures
from crowns_desktop.engine.record_edits import setting
from crowns_desktop.engine.skirmishes.foes import F, M
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.dungeons import Obstacle
from crowns_desktop.views.capabilities import SheetViews
from crowns_desktop.views.dungeons.running.game_views import ExploringViews
from crowns_desktop.views.pages import Group, InfoBox, Paragraph

_DEFAULTS = "By default, three small rooms take ten minutes, and wanderers are rolled for each half hour."


def plain_views(game: PlainProcedures[M, F], sheets: SheetViews, coin_name: str) -> ExploringViews:
    return ExploringViews(
        game=game,
        face=sheets.face,
        coin_name=coin_name,
        is_under=lambda campaign: place.party_room(campaign) is not None,
        countdowns=partial(_countdowns, game),
        next_turn=Action("Next turn", game.next_turn, "Ten minutes", urgent=True),
        this_turn=partial(_this_turn, game),
        ways_past=partial(_ways_past, game),
    )


def _countdowns(game: PlainProcedures[M, F], campaign: Campaign) -> Iterator[str]:
    now = game.minutes(campaign)
    yield clock.reading(now)
    yield f"wandering roll in {clock.span(plain.WANDERING - now % plain.WANDERING)}"


def _this_turn(game: PlainProcedures[M, F], campaign: Campaign) -> Iterator[Group]:
    if place.party_room(campaign):
        actions = (
            Action("Search", game.search, "Ten minutes, and no roll"),
            Action("Roll for monsters", game.roll_for_wanderers, "An extra roll, for noise"),
        )
        yield Group("This turn", (InfoBox("turn", "", (Paragraph(_DEFAULTS, soft=True),), actions=actions),), columns=1)


def _ways_past(game: PlainProcedures[M, F], campaign: Campaign, one: Obstacle) -> Iterator[Action]:
    if one.cleared:
        yield Action("Reset it" if one.sort == "trap" else "Close it", setting(one, "cleared", False))
        return
    clear = intent(plain.clear, one.id)
    if one.sort != "trap":
        yield Action("Open", clear, "However the party has managed it")
        return
    actions = Action("Trigger", intent(game.trigger, one.id), "It goes off on 5–6"), Action("Disarm", clear)
    yield from actions if one.secret else actions[::-1]
