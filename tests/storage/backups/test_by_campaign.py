"""Backups follow the campaign, not the name of its file."""

import shutil

import pytest

from crowns_desktop.model.values import replace
from crowns_desktop.session import Session
from crowns_desktop.storage.backups import backups, by_campaign, restoring
from crowns_desktop.storage.writing import write_new
from tests.storage.test_campaign_file import rename
from tests.storage.test_damage import as_the_first_release_wrote_it, flip
from tests.storage.test_mishaps import name_in


@pytest.fixture(params=["now", "release"])
def play(request):
    def evening(path, name):
        with Session.open(path) if path.exists() else Session.create(path) as session:
            session.do(rename(name))
            backup = session.back_up("closed")
        if request.param == "release":
            as_the_first_release_wrote_it(backup)
        return path

    return evening


def at(path):
    return by_campaign.at(by_campaign.campaigns([path]), path)


def names(campaign):
    return [backup.name for backup in campaign.backups]


def test_a_moved_campaign_keeps_its_list_and_is_restored_where_it_now_is(play, tmp_path):
    old = play(tmp_path / "a.crowns", "Before")
    new = old.rename(tmp_path / "b.crowns")
    assert names(at(new)) == ["Before"]
    play(new, "After")
    (moved,) = by_campaign.campaigns()
    assert (names(moved), moved.target) == (["After", "Before"], new) and at(old) == moved
    restoring.restore(moved.backups[1], moved.target)
    assert name_in(new) == "Before" and not old.exists()


def test_a_new_campaign_with_an_old_name_neither_lists_nor_is_replaced_by_a_strangers_backups(play, tmp_path):
    play(path := tmp_path / "a.crowns", "Old").unlink()
    assert (names(at(path)), at(path).target) == (["Old"], path)
    Session.create(path).close()
    assert names(at(path)) == []
    play(path, "New")
    new, old = by_campaign.campaigns()
    assert (names(new), names(old), old.target) == (["New"], ["Old"], tmp_path / "a restored.crowns")


def test_copies_that_share_an_identity_each_keep_their_own(play, tmp_path):
    first = play(tmp_path / "a.crowns", "First")
    shutil.copy(first, second := tmp_path / "b.crowns")
    for number in range(12):
        play(second, f"Second {number}")
    assert (names(at(first)), at(first).target) == (["First"], first)
    assert "First" not in names(at(second)) and at(second).target == second
    first.unlink()
    assert names(at(second))[-1] == "First"


def cut_short(path, identity):
    path.write_bytes(path.read_bytes()[:-20_000])


@pytest.mark.parametrize("spoil", [cut_short, lambda path, identity: flip(path, identity.encode())])
def test_a_campaign_that_was_moved_and_damaged_is_still_known(play, tmp_path, spoil):
    identity = at(old := play(tmp_path / "a.crowns", "Mine")).identity
    spoil(new := old.rename(tmp_path / "b.crowns"), identity)
    assert (names(at(new)), at(new).target) == (["Mine"], new)


def test_a_file_with_no_identity_left_counts_as_the_last_one_backed_up_from_there(play, tmp_path):
    play(path := tmp_path / "a.crowns", "Old").unlink()
    play(path, "New").write_bytes(b"")
    assert (names(at(path)), at(path).target) == (["New"], path)


def test_a_backup_that_cannot_be_read_stays_in_its_campaigns_list(play, tmp_path):
    play(play(path := tmp_path / "a.crowns", "First"), "Second")
    backups.listed()[0].file.write_bytes(b"x")
    assert names(at(path)) == ["Second", "First"]


def test_what_the_first_release_rescued_on_closing_is_listed_with_its_campaign(play, tmp_path):
    with Session.read(path := play(tmp_path / "a.crowns", "First")) as session:
        settings = replace(session.campaign.settings, name="Rescued")
    folder = backups.folder_for(path, "adrift")
    as_the_first_release_wrote_it(backups.keep(lambda to: write_new(to, settings), path, folder, "closed"))
    assert names(at(path)) == ["Rescued", "First"]
