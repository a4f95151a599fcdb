"""One flipped bit costs the picture or the line that it is in, and never a good backup."""

import json
import os
from datetime import UTC, datetime, timedelta
from random import Random
from unittest.mock import Mock

import pytest

from crowns_desktop.cli import main
from crowns_desktop.diagnosis import open_to_play
from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.content import library
from crowns_desktop.history.telling import Filter
from crowns_desktop.model.damage import Damage
from crowns_desktop.model.log import LogLine
from crowns_desktop.model.values import replace
from crowns_desktop.session import Session
from crowns_desktop.storage import errors
from crowns_desktop.storage.backups import backups, copies, restoring
from crowns_desktop.storage.integrity import examine
from crowns_desktop.storage.tables.log import DAMAGED_LINE
from crowns_desktop.systems.crowns import schema
from crowns_desktop.systems.crowns.catalog import card
from tests.exchange.trade import jpeg
from tests.helpers import contents
from tests.storage.test_campaign_file import rename, sql

NOW = datetime(2026, 6, 15, 20, tzinfo=UTC)


def flip(path, within, at=0, bit=0x01):
    content = bytearray(path.read_bytes())
    assert within in content
    content[content.rindex(within) + at] ^= bit
    path.write_bytes(content)


def set_the_scene(play):
    edith, godric = (one.id for one in play.campaign.adventurers)
    characters.rename(play, edith, "Edith")
    characters.rename(play, godric, "Godric")
    characters.set_portrait(play, edith, jpeg("red"))
    characters.set_status(play, godric, "retired")
    play.put(replace(play.campaign.items_of(edith)[0], name="Heirloom", picture=play.keep_image(jpeg("blue"))))
    play.put(replace(play.campaign.items_of(godric)[0], name="Keepsake"))
    library.shelve(play, [replace(play.system.content.card_kinds()[0].blank, name="Our own")])
    play.log("An omen", "Three crows", (17, 18, 19))
    play.name = "set the scene"


def stage(session):
    for rule in (session.system.creation.roll_adventurer, session.system.creation.roll_adventurer, set_the_scene):
        session.do(rule)


@pytest.fixture
def path(session):
    stage(session)
    session.close()
    return session.file.path


def spoil_portrait(path):
    flip(path, jpeg("red")[-40:], 20)


SLIGHT = {
    "portrait": (spoil_portrait, Damage(pictures=("Edith",))),
    "tile": (lambda path: flip(path, jpeg("blue")[-40:], 20), Damage(pictures=("Heirloom",))),
    "dice": (lambda path: flip(path, b"[17, 18, 19]"), Damage(lines=1)),
    "text": (lambda path: flip(path, b"Three crows", 0, 0x80), Damage(lines=1)),
    "step": (lambda path: flip(path, b"set the scene", 0, 0x80), Damage(history=True)),
    "history": (lambda path: sql(path, "UPDATE change SET edits = CAST(x'ff' AS TEXT)"), Damage(history=True)),
}


@pytest.mark.parametrize(("spoil", "damage"), SLIGHT.values(), ids=SLIGHT)
def test_slight_damage_is_named_by_all_and_stops_nothing(path, tmp_path, capsys, spoil, damage):
    spoil(path)
    assert main(["check", str(path)]) == 1
    assert f"the file is damaged in {damage.words}." in capsys.readouterr().err
    with Session.open(path) as session:
        session.do(rename("Plays on"))
        log = session.file.log()
        assert any(session.chronicle().steps(Filter(words="OMEN")))
        backup = session.back_up("opened")
        assert backup.damage == damage
        (lack,) = session.save_copy(copy := tmp_path / "copy.crowns")
    assert lack == copies.WITHOUT_HISTORY if damage.history else damage.words in lack
    assert main(["check", str(copy)]) == 0
    with Session.read(copy) as copied:
        assert copied.file.log() == log and (copied.file.to_undo is None) == damage.history
        assert copied.campaign.records().keys() == session.campaign.records().keys()

    assert main(["print", str(path), "-o", str(tmp_path / "a.pdf")]) == 0
    assert ("is damaged, and was left out" in capsys.readouterr().err) == bool(damage.pictures)
    assert main(["export", str(path), "-o", str(export := tmp_path / "a.json")]) == 0
    assert (damage.words in capsys.readouterr().err) != damage.history
    assert len(json.loads(export.read_bytes())["images"]) == 2 - len(damage.pictures)
    assert main(["import", str(tmp_path / "new.crowns"), str(export)]) == 0
    restoring.restore(backup, path)
    assert examine(path).damage == damage


def test_a_damaged_line_keeps_what_can_be_read(path):
    flip(path, b"[17, 18, 19]")
    with Session.read(path) as session:
        (line,) = session.file.log(0, 1)
    assert line == LogLine(title="An omen", text=f"Three crows {DAMAGED_LINE}", date=line.date)


def test_a_picture_damaged_during_play_is_whole_in_the_copy(path, tmp_path):
    with Session.open(path) as session:
        spoil_portrait(path)
        assert session.save_copy(tmp_path / "copy.crowns") == []
    found = examine(tmp_path / "copy.crowns")
    assert (found.damage, contents(found.campaign)) == (Damage(), contents(session.campaign))


def test_a_damaged_picture_is_mended_by_choosing_it_again(path):
    spoil_portrait(path)
    with Session.open(path) as session:
        for picture in (None, jpeg("red")):
            session.do(lambda play, new=picture: characters.set_portrait(play, play.campaign.adventurers[0].id, new))
    assert main(["check", str(path)]) == 0


BAD_SPELL = """kind = 'grimoire', traits = '{"spells": [{".ame": "Light"}]}'"""
GRAVE = {
    "retired": ("""UPDATE character SET extras = '{"peril": "much"}' WHERE name = 'Godric'""", "the sheet of Godric"),
    "tile": (f"UPDATE item SET {BAD_SPELL} WHERE name = 'Keepsake'", "the tile “Keepsake”"),
    "library": (f"UPDATE homebrew SET {BAD_SPELL}", "the library’s card “Our own”"),
}


@pytest.mark.parametrize(("spoiling", "what"), GRAVE.values(), ids=GRAVE)
def test_damage_that_only_the_rules_meet_is_named_by_all(tmp_path, capsys, what, spoiling):
    """In Crowns 2e, whose tiles hold more than those of the others."""
    with Session.create(path := tmp_path / "a.crowns", "crowns2", Random(1)) as session:
        stage(session)
    sql(path, spoiling)
    printing = ["print", "-o", str(tmp_path / "a.pdf"), "--character", "Godric"]
    for command in (["check"], printing) if "library" not in what else (["check"],):
        assert main([*command, str(path)]) == 1
        assert f"{errors.DAMAGED.words} in {what}." in capsys.readouterr().err
    with Session.open(path) as session:
        assert session.back_up("opened").damage == Damage(records=(what,))
        assert session.save_copy(tmp_path / "copy.crowns") == [f"It is still damaged in {what}."]


def test_a_trait_that_is_read_only_when_the_tile_is_used_is_found(tmp_path):
    with Session.create(path := tmp_path / "a.crowns") as session:
        session.do(session.system.creation.blank_adventurer)
        session.do(intent(session.system.add_card, card("potion-healing"), session.campaign.adventurers[0].id))
    sql(path, """UPDATE item SET traits = json_set(traits, '$.heals', '2e6')""")
    assert examine(path).damage == Damage(records=("the tile “Healing”",))
    open_to_play(path).close()


def test_damage_is_seen_even_if_the_files_date_has_not_changed(path):
    before = path.stat()
    assert backups.take(path, "opened").sound
    spoil_portrait(path)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert not backups.take(path, "opened").sound


def test_a_file_that_was_only_touched_is_not_called_damaged(path):
    with Session.open(path) as session:
        before = session.file.log(), session.file.earlier_text(session.campaign)
        os.utime(path, (1, 1))
        assert (session.file.log(), session.file.earlier_text(session.campaign)) == before


@pytest.mark.parametrize("fault", [ImportError, TypeError, KeyError, ValueError])
def test_a_fault_of_the_apps_own_is_no_damage(path, monkeypatch, fault):
    monkeypatch.setattr(schema, "require_scores", Mock(side_effect=fault))
    with pytest.raises(fault):
        examine(path)


def as_the_first_release_wrote_it(backup):
    note = json.loads((file := backup.file.with_suffix(".json")).read_bytes())
    old = {key: value for key, value in note.items() if key not in ("identity", "sha256", "damage", "ruined")}
    file.write_text(json.dumps({**old, "stamp": [1, 2, 3]}))


def evenings(path, weeks, afterwards=lambda backup: None):
    for week in weeks:
        with Session.open(path) as session:
            session.do(rename(f"Week {week}"))
        afterwards(backups.take(path, "closed", NOW + timedelta(weeks=week)))


def really_sound():
    return [backup.name for backup in backups.listed() if main(["check", str(backup.file)]) == 0]


@pytest.mark.parametrize("afterwards", [lambda backup: None, as_the_first_release_wrote_it], ids=["now", "release"])
def test_the_last_good_backup_outlasts_any_number_of_damaged_ones(path, afterwards):
    evenings(path, [0], afterwards)
    spoil_portrait(path)
    evenings(path, range(1, 30), afterwards)
    assert really_sound() == ["Week 0"] and len(backups.listed()) < 30


@pytest.mark.parametrize("spoil", [spoil_portrait, lambda file: file.write_bytes(b"x" * 9000)])
def test_a_good_backup_is_not_given_up_for_one_that_has_rotted_since(path, spoil):
    evenings(path, [0])
    evenings(path, [1, 2], lambda backup: spoil(backup.file))
    evenings(path, range(3, 16))
    assert "Week 0" in really_sound()
