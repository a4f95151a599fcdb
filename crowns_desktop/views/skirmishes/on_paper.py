"""Monsters and prepared fights, as they print."""

from collections import Counter
from functools import partial

from crowns_desktop.engine.skirmishes import adding
from crowns_desktop.engine.skirmishes.foes import F, M
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.skirmish import Skirmish
from crowns_desktop.views.pages import Group, InfoBox, Paragraph
from crowns_desktop.views.paper import FoeRow, PaperViews, PreparedFight, Track
from crowns_desktop.views.skirmishes.foe_views import FoeViews
from crowns_desktop.views.skirmishes.monsters import art_of, prepared


def paper_views(game: FoeViews[M, F]) -> PaperViews:
    return PaperViews(
        subjects={"encounters": partial(_encounters, game), "monsters": partial(_monsters, game)},
        fight=partial(_fight, game),
    )


def _card(game: FoeViews[M, F], key: str, monster: M, count: int = 1) -> InfoBox:
    title = f"{count} × {monster.name}" if count > 1 else monster.name
    notes = (Paragraph(monster.notes, soft=True),) if monster.notes else ()
    return InfoBox(key, title, (Paragraph(" · ".join(game.brief(monster))), *notes), art=art_of(monster))


def _encounters(game: FoeViews[M, F], campaign: Campaign) -> list[Group]:
    def cards(plan: Skirmish) -> Group:
        """Foes that are alike share a card."""
        kinds = Counter(adding.kind_of(game.foes, foe) for foe in game.foes.of(campaign, plan.id))
        foes = (_card(game, f"{plan.id} {at}", kind, count) for at, (kind, count) in enumerate(kinds.items()))
        return Group(f"Fight: {plan.name}", tuple(foes), plan.notes)

    return [cards(plan) for plan in prepared(campaign)]


def _monsters(game: FoeViews[M, F], campaign: Campaign) -> list[Group]:
    return [Group("Your own monsters", [_card(game, one.id, one) for one in campaign.in_order(game.foes.monster)])]


def _fight(game: FoeViews[M, F], campaign: Campaign, plan_id: str) -> PreparedFight:
    def row(foe: F) -> FoeRow:
        kind, health = adding.kind_of(game.foes, foe), game.health(foe)
        about = "\n".join(filter(None, (" · ".join(game.brief(kind)), foe.notes)))
        tracks = (Track(health.label, int(health.value), health.maximum or 0), *game.further_tracks(foe))
        return FoeRow(foe.name, kind.name, about, art_of(foe), tracks, "" if foe.fate == "standing" else foe.fate)

    plan = campaign.get(Skirmish, plan_id)
    away = (foe for foe in game.foes.of(campaign) if foe.home == plan_id)
    return PreparedFight(plan.name, plan.notes, tuple(map(row, (*game.foes.of(campaign, plan_id), *away))))
