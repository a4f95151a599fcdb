import pytest

from crowns_desktop.engine import characters, journal_edits, record_edits
from crowns_desktop.engine.inventory import moves, tiles
from crowns_desktop.history.taking_back import DependedOn
from crowns_desktop.model.journal import Rumor
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.session import Session
from crowns_desktop.storage.backups import backups
from crowns_desktop.systems.crowns.place.records import Settlement
from crowns_desktop.systems.crowns.state import set_character_state
from crowns_desktop.systems.odd.state import set_score
from tests.helpers import at, contents

SYSTEMS = pytest.mark.parametrize("system", ["crowns", "crowns2", "odd"])


def in_the_way(table, step):
    before = contents(table.campaign)
    with pytest.raises(DependedOn) as caught:
        table.session.take_back(step)
    assert contents(table.campaign) == before
    return caught.value.step


def taken_back(table):
    return [one.id for one in table.told() if one.taken_back]


@SYSTEMS
def test_xp_comes_out_from_under_later_xp_as_a_step_of_its_own(table):
    table.do(characters.set_xp, table.edith, 60)
    twice = table.do(characters.set_xp, table.edith, 400)
    table.do(characters.set_xp, table.edith, 450)
    table.session.take_back(twice)
    assert (table.her.xp, taken_back(table), table.last) == (110, [twice], ("Edith: xp 450 → 110",))
    with pytest.raises(Refusal, match="already"):
        table.session.take_back(twice)
    table.session.undo()
    assert (table.her.xp, taken_back(table)) == (450, [])
    table.session.redo()
    table.session.take_back(taking := table.session.file.to_undo.id)
    assert (table.her.xp, taken_back(table)) == (450, [taking])


@pytest.mark.parametrize(
    ("values", "left"), [((3, 1), 4), ((3, 5), 6), ((3, 6, 4), 4), ((3, 6, 3), 3), ((0, 1), 6), ((4, 0, 1), 3)]
)
def test_resolve_is_as_if_the_first_blow_had_never_fallen(table, values, left):
    first, *_ = [table.do(characters.set_track, table.edith, "resolve", value) for value in values]
    table.session.take_back(first)
    assert table.her.tracks["resolve"].value == left


def test_coins_that_were_spent_name_the_spending_and_come_out_once_that_is_taken_back(table):
    found = table.do(characters.set_coins, table.edith, 500)
    spent = table.do(characters.set_coins, table.edith, 120)
    table.do(characters.set_coins, table.edith, 150)
    assert in_the_way(table, found) == spent
    table.session.take_back(spent)
    assert (table.her.coins, sorted(tile.coins for tile in table.campaign.items.values())) == (530, [30, 200, 200])
    table.session.take_back(found)
    assert (table.her.coins, dict(table.campaign.items)) == (30, {})


@pytest.mark.parametrize("system", ["odd"])
def test_damage_that_was_healed_is_not_taken_out_of_later_damage(table):
    def strength(play, left):
        play.name = "set Strength"
        set_score(play, table.edith, "Strength", left, 10)

    _, hurt, healed, _ = (table.do(strength, left) for left in (10, 7, 10, 5))
    assert in_the_way(table, hurt) == healed


def test_xp_that_bought_something_stays(table):
    def learn(play):
        play.name = "learn"
        set_character_state(play, table.edith, spent_xp=300)

    gained, learnt = table.do(characters.set_xp, table.edith, 400), table.do(learn)
    assert in_the_way(table, gained) == learnt


def test_a_tile_that_was_only_moved_can_go_but_not_one_that_was_used(table):
    dagger, added = table.give(table.edith, "dagger"), table.session.file.to_undo.id
    used = table.do(tiles.click_dot, dagger, 0)
    table.do(moves.move, dagger, at(table.edith, "pack", 1))
    assert in_the_way(table, added) == used
    table.session.take_back(used)
    table.session.take_back(added)
    assert not table.campaign.items


def test_a_removed_tile_comes_back_beside_whatever_took_its_slot(table):
    removed = table.do(tiles.remove, dagger := table.give(table.edith, "dagger", at(table.edith, "pack")))
    rope = table.give(table.edith, "rope", at(table.edith, "pack"))
    table.session.take_back(removed)
    assert [table.campaign.item(one).place for one in (rope, dagger)] == [at(table.edith, "pack", x) for x in (0, 2)]


def test_a_tile_cannot_come_back_to_someone_deleted(table):
    dropped = table.do(moves.drop, table.give(table.godric, "dagger"))
    deleted = table.do(characters.delete, table.godric)
    assert in_the_way(table, dropped) == deleted


def test_the_party_is_never_left_in_two_settlements(table):
    def be_in(play, name):
        play.name = f"go to {name}"
        for town in play.campaign.in_order(Settlement):
            play.put(replace(town, here=False))
        play.add(Settlement, name=name, here=True)

    table.do(be_in, "Ashby")
    (ashby,) = table.campaign.table(Settlement)
    left = table.do(record_edits.set_field, Settlement, ashby, "here", False)
    arrived = table.do(be_in, "Brill")
    assert in_the_way(table, left) == arrived


def test_a_sentence_comes_out_of_notes_that_have_grown_since(table):
    table.do(characters.set_notes, table.edith, "A key.")
    wrong = table.do(characters.set_notes, table.edith, "A key. It hums.")
    table.do(characters.set_notes, table.edith, "A key. It hums. A door.")
    table.session.take_back(wrong)
    assert table.her.notes == "A key. A door."


@SYSTEMS
def test_going_back_loses_nothing_that_came_after(table):
    then = contents(table.campaign)
    steps = [table.do(characters.set_xp, table.edith, 9), table.do(characters.delete, table.godric)]
    now = contents(table.campaign)
    table.session.take_back(steps[0], and_all_after=True)
    going = table.session.file.to_undo.id
    assert (contents(table.campaign), taken_back(table)) == (then, steps[::-1])
    table.do(characters.rename, table.edith, "Edyth")
    table.session.take_back(going)
    assert (table.her.name, table.her.xp, taken_back(table)) == ("Edyth", 9, [going])
    table.session.take_back(going, and_all_after=True)
    assert contents(table.campaign) == now


def test_clearing_takes_deleted_text_and_pictures_out_of_the_files_bytes_but_not_its_backup(table):
    session, markers = table.session, [b"MARK-TYPED", b"MARK-UNDONE", b"MARK-LOGGED", b"MARK-PICTURE"]
    table.do(characters.set_notes, table.edith, "MARK-TYPED " * 900)
    table.do(characters.set_notes, table.edith, "MARK-UNDONE")
    session.undo()
    table.do(characters.set_notes, table.edith, "Kept")
    table.do(journal_edits.add_rumor)
    (rumor,) = table.campaign.table(Rumor)
    table.do(record_edits.set_field, Rumor, rumor, "text", "MARK-LOGGED")
    table.do(journal_edits.tell, rumor)
    table.do(record_edits.delete, Rumor, rumor)
    table.do(characters.set_portrait, table.edith, b"MARK-PICTURE")
    table.do(characters.set_portrait, table.edith, b"The picture in use")
    before = contents(table.campaign)
    session.clear_history()
    backup = next(one for one in backups.listed() if one.reason == "clear" and one.identity == session.file.identity)
    assert [one for one in markers if one in session.file.path.read_bytes()] == []
    assert backup.sound and all(one in backup.file.read_bytes() for one in markers)
    with Session.read(session.file.path) as again:
        assert (contents(again.campaign), again.file.has_history, again.file.log()) == (before, False, [])
        assert again.file.image(table.her.portrait) == b"The picture in use"
    table.do(characters.set_xp, table.edith, 1)
    assert [one.changes for one in table.told()] == [("Edith: xp 0 → 1",)]


def test_nothing_is_cleared_without_a_backup(table, tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setenv("CROWNS_DATA", str(tmp_path / "a file"))
    before = table.told()
    with pytest.raises(Refusal, match="Could not back up"):
        table.session.clear_history()
    assert table.told() == before
