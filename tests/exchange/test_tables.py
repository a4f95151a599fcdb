"""Changed tables travel with a campaign, and a file stays with its own rule system."""

import json
from dataclasses import replace

import pytest

from crowns_desktop.engine.content import chart_edits
from crowns_desktop.engine.content.charts import ChartSpec, Column
from crowns_desktop.systems.registry import DEFAULT_SYSTEM, LOADERS, SYSTEMS
from tests.exchange.trade import bring, whole
from tests.helpers import Game, refused

COLUMNS = (Column("name", "Omen", "name"), Column("days", "Days", "number", blank="1"))
OMENS = ChartSpec("omens", "Omens", "", COLUMNS, ({"name": "Crows", "days": "1"},))


def with_tables():
    system = SYSTEMS[DEFAULT_SYSTEM]
    return replace(system, id="tabled", name="Tabled", content=replace(system.content, charts=lambda: {"omens": OMENS}))


@pytest.fixture
def document(monkeypatch):
    monkeypatch.setitem(LOADERS, "tabled", with_tables)
    game = Game("tabled")
    game.adventurer()
    game.do(chart_edits.set_cell, "omens", 0, "days", "7")
    return whole(game)


def test_a_table_comes_back(document):
    bring(game := Game("tabled"), document)
    assert (OMENS.rows(game.campaign), whole(game)) == (({"name": "Crows", "days": "7"},), document)


def test_a_campaign_with_characters_keeps_a_table_that_it_changed(document):
    game = Game("tabled")
    game.adventurer()
    game.do(chart_edits.set_cell, "omens", 0, "days", "2")
    bring(game, document)
    assert OMENS.rows(game.campaign)[0]["days"] == "2"


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([{"name": "Crows", "days": "soon"}], "Omens, row 1: “soon” is not a whole number"),
        ([{"name": "Crows"}], "“days” is missing"),
        ([{"name": "Crows", "days": "1"}] * 2, "already has “Crows”"),
    ],
)
def test_a_bad_table_is_refused(document, rows, words):
    assert words in refused(bring, Game("tabled"), {**document, "tables": {"omens": rows}})


def test_a_new_file_takes_the_sources_system_and_any_other_refuses_it(document, game, trader):
    assert f"It is for Tabled, and this campaign plays {game.system.name}" in refused(bring, game, document)
    (trader.folder / "a.json").write_text(json.dumps(document))
    trader.output("import", "a.crowns", "a.json")
    assert json.loads(trader.output("export", "a.crowns"))["system"] == "tabled"
