"""What the rest of the app relies on from any rule system. A new system passes these by being registered."""

import re
from pathlib import Path
from random import Random

import pytest

import crowns_desktop
import crowns_ui
from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.content import chart_edits, house_rule_edits
from crowns_desktop.engine.inventory import moves, tiles
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.printing.document import render
from crowns_desktop.printing.job import PrintJob
from crowns_desktop.session import Session
from crowns_desktop.systems.registry import SYSTEMS
from crowns_desktop.systems.validation import invalid_records
from tests.helpers import Game, adjustment, contents, ways_to_answer
from tests.printing.pdfs import Pdf


@pytest.fixture(params=SYSTEMS)
def game(request):
    return Game(request.param)


@pytest.fixture(params=SYSTEMS)
def session(request, tmp_path):
    with Session.create(tmp_path / "Any.crowns", request.param, Random(4)) as opened:
        for _ in range(2):
            opened.do(opened.system.creation.roll_adventurer)
        yield opened


def cards(system, campaign):
    return [card for group in system.content.catalog(campaign).values() for card in group]


def test_one_click_always_gives_a_named_and_equipped_adventurer(game):
    for _ in range(20):
        who = game.who(game.by_chance(game.system.creation.roll_adventurer).focus)
        sheet = game.system.views.sheet(game.campaign, who)
        assert min(who.attributes.values()) > 0
        assert sheet.health.value == sheet.health.maximum > 0
        assert game.names(who.id)
    assert game.names(None) == []
    assert len({who.name for who in game.campaign.characters.values()}) == len(game.campaign.characters)


def test_every_box_of_a_blank_sheet_takes_a_typed_number(game):
    who = game.do(game.system.creation.blank_adventurer).focus
    for at, stat in enumerate(game.system.views.sheet(game.campaign, game.who(who)).stats):
        game.do(game.system.views.set_stat, who, stat, 3, None)
        assert game.system.views.sheet(game.campaign, game.who(who)).stats[at].value == 3, stat.label


def test_an_attribute_is_rolled_with_its_odds_shown_and_a_typed_die(game):
    who = game.by_chance(game.system.creation.roll_adventurer).focus
    for stat in game.system.views.sheet(game.campaign, game.who(who)).stats:
        if stat.kind == "attribute":
            step = game.do(stat.actions[0].rule, answers=[1])
            assert f"{5 * stat.value}%" in game.asked[0].text
            assert step.lines[0].dice == (1,)


def test_every_card_can_be_added_and_shown(game):
    for card in cards(game.system, game.campaign):
        fresh = Game(game.system.id)
        who = fresh.do(game.system.creation.blank_adventurer).focus
        fresh.by_chance(game.system.add_card, card, who)
        assert len(fresh.campaign.items) + len(fresh.campaign.characters) > 1, card.name
        assert all(game.system.views.face(item).title for item in fresh.campaign.items.values())


def test_defaults_are_within_their_own_limits(game):
    for rule in game.system.content.house_rules().values():
        assert rule.least <= rule.default <= (len(rule.choices) - 1 if rule.choices else rule.most), rule.key
    for chart in game.system.content.charts().values():
        for row in chart.defaults:
            assert {column.key: column.tidy(row[column.key]) for column in chart.columns} == row


def test_it_credits_its_game_and_explains_its_rules(game):
    assert "unofficial" in game.system.credit
    assert game.system.views.reminders
    assert all(entry.text for entries in game.system.views.reference(game.campaign).values() for entry in entries)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_new_adventurer_prints_on_one_page_with_their_tiles(session, paper):
    who = session.campaign.adventurers[0]
    printed = Pdf(render(session.campaign, session.system, PrintJob("sheets", paper, (who.id,)), session.file.image))
    assert len(printed.pages) == 1 + bool(session.campaign.followers_of(who.id))
    assert session.system.credit in printed.pages[0].text
    assert all(item.name in printed.pages[0].text for item in session.campaign.items_of(who.id))


def anything(session, chance):
    """One of the things that the window would offer just now."""
    campaign, system = session.campaign, session.system
    who = chance.choice(list(campaign.characters.values()))
    sheet = system.views.sheet(campaign, who)
    rows = [row for part in sheet.sections for row in (*getattr(part, "spells", ()), *getattr(part, "entries", ()))]
    actions = [
        *system.views.actions(campaign, who),
        *(action for row in (*sheet.stats, *rows) for action in row.actions),
    ]
    rule = chance.choice(list(system.content.house_rules().values()))
    others = [
        intent(system.add_card, chance.choice(cards(system, campaign)), who.id),
        intent(system.views.set_stat, who.id, chance.choice(sheet.stats), chance.randrange(15), None),
        intent(house_rule_edits.set_house_rule, rule.key, rule.default + chance.choice((-1, 1))),
        intent(characters.set_status, who.id, "active"),
    ]
    for tile in chance.sample(list(campaign.items.values()), min(2, len(campaign.items))):
        actions += system.views.item_actions(campaign, tile)
        others += (intent(moves.give, tile.id, who.id), intent(tiles.click_dot, tile.id, 0))
    for key, chart in system.content.charts().items():
        at, column = chance.randrange(len(chart.rows(campaign)) or 1), chance.choice(chart.columns)
        typed = chance.choice(("", "3", "D8", "Odd <b>one</b>, Two (d6)", *column.choices))
        edits = (
            intent(chart_edits.set_cell, key, at, column.key, typed),
            intent(chart_edits.add_row, key),
            intent(chart_edits.remove_row, key, at),
        )
        others.append(chance.choice(edits))
    return chance.choice(chance.choice(([action.rule for action in actions] or others, others)))


def test_whatever_is_offered_ends_or_is_refused_and_can_be_undone(session):
    chance, states = session.chance, [contents(session.campaign)]
    for _ in range(150):
        last = session.file.to_undo
        try:
            progress = session.advance(session.begin(anything(session, chance)))
            for _ in range(60):
                if (question := progress.question) is None:
                    break
                answers = ways_to_answer(question, chance)
                assert answers or question.controls, f"a dead end: {question}"
                adjusting = question.controls and (not answers or chance.random() < 0.4)
                progress = session.advance(
                    progress.answered(adjustment(question, chance) if adjusting else chance.choice(answers))
                )
        except Refusal as refusal:
            assert "not saved" not in str(refusal)
        if session.file.to_undo != last:
            assert session.file.to_undo.name
            states.append(contents(session.campaign))
            assert invalid_records(session.campaign) == ()
    assert len(states) > 40
    session.close()
    with Session.open(session.file.path) as reopened:
        for state in reversed(states):
            assert contents(reopened.campaign) == state
            reopened.undo()


def test_no_screen_storage_or_pdf_code_names_a_system():
    core = Path(crowns_desktop.__file__).parent
    folders = (Path(crowns_ui.__file__).parent, core / "storage", core / "printing", core / "exchange")
    naming = re.compile(rf"""["']({"|".join(SYSTEMS)})["']""")
    assert [
        path.name for folder in folders for path in folder.rglob("*.py") if naming.search(path.read_text("utf-8"))
    ] == []
