"""Whatever a file holds is brought in, never twice, or is named with its value."""

import io
import json

import pytest

from crowns_desktop.engine import characters
from crowns_desktop.engine.content import chart_edits, house_rule_edits
from crowns_desktop.engine.table_habits import set_dice_mode
from crowns_desktop.exchange.merge.importing import Import
from crowns_desktop.exchange.readers import sources
from crowns_desktop.exchange.report import as_text
from crowns_desktop.model.chart import Chart
from crowns_desktop.model.tracker import FIGHT
from crowns_desktop.systems.crowns.combat.records import Encounter, Foe
from crowns_desktop.systems.crowns.state import campaign_state, set_campaign_state
from crowns_desktop.systems.registry import SYSTEMS
from tests.exchange.merge.test_times import arrange, at_turn
from tests.exchange.trade import one, unversioned, whole
from tests.helpers import Game


def printed(game, file, choices=None):
    rule = Import(sources.begin_file(io.BytesIO(json.dumps(file).encode()))(game.system), choices=choices)
    game.do(rule)
    return as_text(rule.report).splitlines()


def with_fund(fund, seed, **state):
    game = at_turn(0, seed=seed)
    arrange(game, set_campaign_state, fund=fund, **state)
    return game


@pytest.mark.parametrize("own", [0, 100, 650])
def test_a_partys_fund_comes_with_it_once(own):
    ours, file = with_fund(own, 1), whole(with_fund(650, 2))
    assert f"updated  Party fund (with the file’s 650: {own} → {own + 650:,})" in printed(ours, file)
    printed(ours, file)
    assert campaign_state(ours.campaign).fund == own + 650


def test_a_fund_can_be_declined_and_with_nothing_shared_is_then_asked_about():
    ours, file = with_fund(100, 1), unversioned(whole(with_fund(650, 2)))
    printed(ours, file, {"settings fund": False})
    assert "skipped  Party fund (kept 100; the file has 650)" in printed(ours, file)
    assert campaign_state(ours.campaign).fund == 100
    printed(ours, file, {"settings fund": True})
    assert campaign_state(ours.campaign).fund == 650


@pytest.mark.parametrize("own", [0, 100])
def test_a_campaign_without_characters_keeps_its_own_fund_too(own):
    ours = Game()
    arrange(ours, set_campaign_state, fund=own)
    printed(ours, whole(with_fund(650, 2)))
    assert campaign_state(ours.campaign).fund == own + 650


def test_found_coins_and_the_rest_are_named_with_their_values():
    theirs, ours = with_fund(0, 2, found_coins=300, settlement=2), with_fund(0, 1)
    theirs.do(characters.rename_campaign, "Theirs")
    theirs.do(set_dice_mode, "app")
    assert set(printed(ours, whole(theirs))) >= {
        "skipped  Found crowns yet to give xp (kept 0; the file has 300)",
        "skipped  Name (kept “Test”; the file has “Theirs”)",
        "skipped  The app rolls the dice (kept no; the file has yes)",
        "skipped  Size of settlement (kept Town; the file has City)",
    }
    assert ours.campaign.settings.extras == {}


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_date_the_log_and_a_house_rule_are_named_and_the_rule_can_be_taken(system):
    theirs, ours = at_turn(500, system, 2), at_turn(0, system)
    rule = next(rule for rule in theirs.system.content.house_rules().values() if len(rule.allowed) > 1)
    value = next(value for value in rule.allowed if value != rule.default)
    theirs.do(house_rule_edits.set_house_rule, rule.key, value)
    dates = [game.system.date(game.campaign) for game in (ours, theirs)]
    values = f"kept {rule.shown(rule.default)}; the file has {rule.shown(value)}"
    named = f"skipped  {rule.group} · {rule.label} (house rule: {values})"
    lines = printed(ours, whole(theirs))
    assert {named, f"skipped  Date (kept {dates[0]}; the file has {dates[1]})"} <= set(lines)
    assert any(line.startswith(f"skipped  The file’s log ({len(theirs.log)} line") for line in lines)
    assert named in printed(ours, one(theirs, theirs.first))
    assert rule.value(ours.campaign) == rule.default
    printed(ours, one(theirs, theirs.first), {f"house rule {rule.key}": True})
    assert rule.value(ours.campaign) == value


def test_a_table_in_a_characters_file_is_named_and_can_be_taken():
    theirs, ours = at_turn(0, "odd", 2), at_turn(0, "odd")
    spec = theirs.system.content.charts()["advancements"]
    theirs.do(chart_edits.set_cell, spec.key, 0, "name", "Tall Tales")
    file = one(theirs, theirs.first)
    assert f"skipped  {spec.title} (A table of {len(spec.defaults)} rows, 1 not here)" in printed(ours, file)
    assert not ours.campaign.table(Chart)
    printed(ours, file, {"table advancements": True})
    assert ours.campaign.table(Chart) == theirs.campaign.table(Chart)


def test_a_second_fight_is_named_with_its_foes():
    theirs, ours = at_turn(0, seed=2), at_turn(0)
    for game, foe in ((theirs, "Wolf"), (ours, "Rat")):
        game.put(Encounter(id=FIGHT, name="Ambush"))
        game.put(Foe(id=foe, name=foe, encounter=FIGHT))
    assert "skipped  The file’s fight: Ambush, Wolf (This campaign keeps its own fight)" in printed(ours, whole(theirs))
