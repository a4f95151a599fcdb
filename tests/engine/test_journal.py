from datetime import date

import pytest

from crowns_desktop.engine import journal_edits, record_edits
from crowns_desktop.engine.questions import Typed
from crowns_desktop.exchange.writers import journal_markdown
from crowns_desktop.model.journal import Note, Rumor
from crowns_desktop.model.values import replace
from crowns_desktop.systems.registry import SYSTEMS
from crowns_desktop.views import journal
from tests.helpers import Game, refused

TODAY = date(2026, 3, 14)


def note(game, title="", text=""):
    key = game.do(journal_edits.add_note, TODAY).cursor
    game.put(replace(game.campaign.get(Note, key), title=title, text=text))
    return key


def rumor(game, text):
    key = game.do(journal_edits.add_rumor).cursor
    game.do(record_edits.set_field, Rumor, key, "text", text)
    return key


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_note_takes_both_dates_and_can_be_redated(system):
    game = Game(system)
    key = note(game)
    assert journal.dated(game.campaign.get(Note, key)) == f"{game.system.date(game.campaign)} · written 2026-03-14"
    game.do(journal_edits.redate, key, answers=[Typed("Midwinter")])
    assert game.campaign.get(Note, key).date == "Midwinter"


def test_a_random_rumor_is_one_not_yet_heard(game):
    first, _, third = (rumor(game, text) for text in ("Wolves", "Gold", "Plague"))
    rumor(game, " ")
    game.do(journal_edits.tell, first)
    game.do(journal_edits.tell_any, answers=[2])
    assert game.asked[0].dice == (2,)
    assert game.campaign.get(Rumor, third).heard == game.system.date(game.campaign)
    game.do(journal_edits.tell_any)
    assert [line.text for line in game.log] == ["Wolves", "Plague", "Gold"]
    assert "heard every rumor" in refused(game.do, journal_edits.tell_any)


def test_markdown_has_notes_rumors_and_the_log_oldest_first(game):
    note(game, "The barrow", "We went in.\nIt was dark.\n\nWe came out.")
    game.do(journal_edits.tell, rumor(game, "Wolves"))
    game.do(journal_edits.tell, rumor(game, "Gold"))
    text = "".join(journal_markdown.pieces(game.campaign, game.log[::-1]))
    assert text.startswith("# Test\n\n## Notes\n\n### The barrow\n\n*")
    assert "\n\nWe went in.  \nIt was dark.\n\nWe came out.\n\n## Rumors\n\n- Wolves (undecided; heard " in text
    assert text.endswith("- **The party hears a rumor** Wolves\n- **The party hears a rumor** Gold\n")


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("<img src=x> *bold* [a](b)", r"\<img src=x\> \*bold\* \[a\](b)"),
        ("# no heading", r"\# no heading"),
        ("- no list", r"\- no list"),
        ("12. no list", r"12\. no list"),
        ("    no code", "no code"),
    ],
)
def test_users_text_stays_text_in_markdown(game, typed, written):
    note(game, text=typed)
    assert "".join(journal_markdown.pieces(game.campaign, [])).splitlines()[-1] == written
