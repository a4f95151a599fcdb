"""What a step stores, and the text that can be had back from it."""

from datetime import UTC, datetime

import pytest

from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_desktop.model.damage import Damage
from crowns_desktop.session import Session
from crowns_desktop.storage.integrity import examine
from tests.storage.history.test_edits import PROSE
from tests.storage.test_campaign_file import query, rename, sql


@pytest.fixture
def who(session):
    session.do(session.system.creation.roll_adventurer)
    session.do(intent(characters.set_notes, who := session.campaign.adventurers[0].id, PROSE))
    return who


def last_change(session):
    (row,) = query(session.file.path, f"SELECT kind, record, edits FROM change WHERE step = {session.file.to_undo.id}")
    return row


def earlier(session):
    return [one.text for one in session.file.earlier_text(session.campaign)]


def test_a_change_of_resolve_is_small_whatever_the_notes_hold(session, who):
    def lose_all(play):
        play.name = "lose resolve"
        play.put(play.character(who).with_track("resolve", 0))

    before = session.campaign.character(who)
    session.do(lose_all)
    kind, record, stored = last_change(session)
    assert (kind, record) == ("character", who) and len(stored) < 100
    session.undo()
    assert session.campaign.character(who) == before


def test_typing_in_a_long_note_is_one_small_step(session, who):
    for typed in (f"A{PROSE}", f"Ah. {PROSE}", f"Ah. {PROSE}End"):
        session.advance(session.begin(intent(characters.set_notes, who, typed)), "notes")
    assert len(last_change(session)[2]) < 200
    session.undo()
    assert session.campaign.character(who).notes == PROSE
    session.redo()
    assert session.file.load().character(who).notes == typed


def test_a_step_has_its_real_time_and_its_date_in_the_game(session):
    began = datetime.now(UTC)
    session.do(rename("Dated"))
    ((time, date),) = query(session.file.path, "SELECT time, date FROM step")
    assert began <= datetime.fromisoformat(time).replace(tzinfo=UTC) <= datetime.now(UTC)
    assert date == session.system.date(session.campaign) != ""


def test_a_dropped_step_leaves_only_its_text_and_its_id_is_not_used_again(session, who):
    session.do(intent(characters.set_notes, who, f"Undone. {PROSE[:-9]}"))
    dropped = session.file.to_undo.id
    session.undo()
    session.do(rename("Onwards"))
    assert query(session.file.path, f"SELECT id FROM step WHERE id >= {dropped}") == [(dropped + 1,)]
    assert earlier(session) == [f"Undone. {PROSE[:-9]}"]


def test_earlier_text_is_whole_though_only_its_edits_were_stored(session, who):
    texts = [PROSE.replace("day 7 ", "the seventh day "), PROSE[500:], "Short", "Yet to be redone"]
    for text in texts:
        session.do(intent(characters.set_notes, who, text))
    session.do(intent(characters.delete, who))
    assert earlier(session) == [PROSE, *texts][::-1]
    session.undo()
    session.undo()
    assert earlier(session) == [texts[3], texts[1], texts[0], PROSE]


def test_history_that_no_longer_fits_its_record_is_damage(session, who):
    session.close()
    sql(path := session.file.path, "UPDATE character SET notes = 'Changed behind its back'")
    assert examine(path).damage == Damage(history=True)
    with Session.open(path) as again:
        assert earlier(again) == []
