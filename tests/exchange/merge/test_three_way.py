"""A player's and a referee's campaign files both change a character, and exports pass between them."""

import copy
import io
import json
import shutil
from pathlib import Path
from random import Random

import pytest

from crowns_desktop.cli import main
from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.content import library
from crowns_desktop.engine.inventory import moves, tiles
from crowns_desktop.exchange import versions
from crowns_desktop.exchange.merge.importing import Import
from crowns_desktop.exchange.readers import sources
from crowns_desktop.exchange.writers import campaign_json
from crowns_desktop.model.effect import Duration, Effect
from crowns_desktop.model.item import COINS, Card
from crowns_desktop.model.journal import Rumor
from crowns_desktop.model.maps import Route, Site
from crowns_desktop.model.values import replace
from crowns_desktop.session import Session
from crowns_desktop.systems.registry import SYSTEMS
from tests.exchange.trade import unversioned
from tests.helpers import contents, refused

RELEASED = Path(__file__).parents[2] / "formats" / "1"
every_system = pytest.mark.parametrize("system", SYSTEMS)


class Side:
    def __init__(self, session, who=None):
        self.session, self.who = session, who

    @property
    def edith(self):
        return self.session.campaign.character(self.who)

    def do(self, rule, *args):
        self.session.do(intent(rule, *args))

    def put(self, *records):
        def change(play):
            play.name = "change"
            play.put_all(records)

        self.session.do(change)

    def remove(self, record):
        def delete(play):
            play.name = "delete"
            play.remove(record)

        self.session.do(delete)

    def set(self, **fields):
        self.put(replace(self.edith, **fields))

    def tile(self, name):
        return next((item for item in self.session.campaign.items.values() if item.name == name), None)

    def send(self):
        return json.loads(b"".join(campaign_json.of_character(self.session.campaign, self.who, None)))

    def send_all(self):
        return json.loads(b"".join(campaign_json.whole(self.session.campaign, [], self.session.file.image)))

    def take(self, document, choices=None):
        """Gives the lines of what could be chosen."""
        parsed = sources.begin_file(io.BytesIO(json.dumps(document).encode()))(self.session.system)
        self.session.do(rule := Import(parsed, choices=choices, history=self.session.file))
        return [line for line in rule.report if line.key]

    def asked(self, document):
        return {line.key.removeprefix(f"{self.who} ") for line in self.take(document) if line.conflict}

    def changes_nothing(self, document):
        before = contents(self.session.campaign), self.session.file.to_undo
        return not self.take(document) and (contents(self.session.campaign), self.session.file.to_undo) == before

    def reopen(self, instead=None):
        self.session.close()
        if instead:
            shutil.copy(instead, self.session.file.path)
        self.session = Session.open(self.session.file.path)


@pytest.fixture
def system():
    return "crowns"


@pytest.fixture
def player(tmp_path, system):
    side = Side(Session.create(tmp_path / "player.crowns", system, Random(1), role="player"))
    side.who = side.session.do(side.session.system.creation.blank_adventurer).focus
    side.set(name="Edith", coins=80, xp=740, notes="Born in Ash.")
    for name in ("Key", "Bell"):
        side.do(tiles.add, Card(name=name), side.who)
    yield side
    side.session.close()


@pytest.fixture
def referee(tmp_path, system, player):
    side = Side(Session.create(tmp_path / "referee.crowns", system, Random(2)), player.who)
    side.session.do(side.session.system.creation.blank_adventurer)
    side.take(player.send())
    yield side
    side.session.close()


def edited(document, **fields):
    document = copy.deepcopy(document)
    document["characters"][0] |= fields
    return document


@every_system
def test_each_sides_changes_survive_and_amounts_add_up(player, referee):
    player.set(notes="Born in Ash.\nOwes Wat.", coins=50, xp=750)
    player.put(replace(player.tile("Key"), marked=1))
    referee.set(notes="Born in Ash.\nCursed.", coins=90, xp=840, background="Reeve")
    referee.put(replace(referee.tile("Key"), caption="Iron"))
    referee.do(tiles.remove, referee.tile("Bell").id)
    referee.do(tiles.add, Card(name="Horn"), referee.who)
    lines = player.take(file := referee.send())
    edith, key = player.edith, player.tile("Key")
    assert (edith.notes, edith.coins, edith.xp) == ("Born in Ash.\nOwes Wat.\nCursed.", 60, 850)
    assert (edith.background, key.marked, key.caption, player.tile("Bell")) == ("Reeve", 1, "Iron", None)
    assert player.tile("Horn") and not any(line.conflict for line in lines)
    assert ("xp", "750", "850") in [(line.note, line.before, line.after) for line in lines]
    assert {("Horn", "Edith gains it"), ("Bell", "Edith loses it")} < {(line.name, line.note) for line in lines}
    assert player.changes_nothing(file)
    referee.take(player.send())
    assert referee.send()["characters"] == player.send()["characters"]


def test_an_older_file_revives_nobody_and_exporting_writes_nothing(player, referee):
    older, stored = player.send(), player.session.file.path.read_bytes()
    assert (player.send(), player.session.file.path.read_bytes()) == (older, stored)
    player.set(xp=1000)
    late = player.send()
    player.set(xp=3000, status="dead")
    referee.take(player.send())
    assert all(side.changes_nothing(file) for side in (player, referee) for file in (older, late))


def test_a_conflict_keeps_ours_unless_chosen_and_any_change_can_be_declined(player, referee):
    player.set(name="Edda")
    player.put(replace(player.tile("Bell"), marked=2))
    referee.set(name="Edwina", xp=800)
    referee.do(tiles.remove, referee.tile("Bell").id)
    lines = player.take(file := referee.send())
    assert {(line.name, line.conflict, line.taken) for line in lines} == {
        ("Edwina", True, False),
        ("Bell", True, False),
        ("Edda", False, True),
    }
    assert (player.edith.name, player.edith.xp, player.tile("Bell").marked) == ("Edda", 800, 2)
    player.session.undo()
    player.take(file, {line.key: not line.taken for line in lines})
    assert (player.edith.name, player.edith.xp, player.tile("Bell")) == ("Edwina", 740, None)


def test_a_follower_is_not_dismissed_with_what_they_were_since_given(player, referee):
    player.put(horse := replace(player.edith, id="horse", name="Bramble", role="torchbearer", leader=player.who))
    referee.take(player.send())
    player.do(tiles.add, Card(name="Horn"), horse.id)
    referee.do(characters.delete, horse.id)
    file = referee.send()
    assert player.asked(file) == {"horse"} and player.tile("Horn").place.owner == "horse"
    player.session.undo()
    player.take(file, {"horse": True})
    assert not player.session.campaign.has_id("horse") and player.tile("Horn").place.owner is None


def test_a_follower_who_became_an_adventurer_is_merged_as_before(player, referee):
    player.put(wat := replace(player.edith, id="wat", name="Wat", role="torchbearer", leader=player.who))
    referee.take(player.send_all())
    player.put(replace(wat, role="adventurer", leader=None, xp=750))
    referee.put(replace(wat, xp=745))
    assert not referee.asked(player.send_all())
    assert [(one.name, one.xp) for one in referee.session.campaign.adventurers if one.id == "wat"] == [("Wat", 755)]


def test_coins_that_both_spent_are_asked_about(player, referee):
    player.set(coins=10)
    referee.set(coins=20)
    assert (player.asked(referee.send()), player.edith.coins) == ({"coins"}, 10)


def test_a_heap_that_both_picked_up_is_not_doubled(player, referee):
    player.set(coins=300)
    player.do(moves.drop, next(one.id for one in player.session.campaign.items.values() if one.kind == COINS))
    referee.take(player.send_all())
    for side in (player, referee):
        side.do(moves.give, side.session.campaign.items_of(None)[0].id, side.who)
    assert ("coins" in player.asked(referee.send_all()), player.edith.coins) == (True, 300)


def test_feats_effects_and_the_bank_merge_key_by_key(player, referee):
    chill, luck = (Effect(id=name, name=name, lasts=Duration(until="turns", minutes=60)) for name in ("Chill", "Luck"))
    player.set(effects=(chill,), extras={"banked": 100})
    referee.take(player.send())
    ran_on = replace(chill, lasts=Duration(until="turns", minutes=20))
    player.set(effects=(ran_on,), extras={"banked": 130, "feats": {"scout": 1}, "spent_xp": 100})
    referee.set(effects=(luck,), extras={"banked": 50, "spent_xp": 200, "wage": 2})
    assert not player.asked(referee.send())
    assert player.edith.effects == (luck,)
    assert player.edith.extras == {"banked": 80, "feats": {"scout": 1}, "spent_xp": 300, "wage": 2}


def test_time_left_is_no_change_on_another_clock(player, referee):
    settings = player.session.campaign.settings
    player.put(replace(settings, extras={"turn": 14_400}))
    player.set(extras={"effects": {"heroism": 14_406}, "fed_until": 14_544, "slept_until": 144})
    referee.take(player.send())
    player.put(replace(settings, extras={"turn": 14_402}))
    assert not player.take(referee.send()) and player.edith.extras["effects"] == {"heroism": 14_406}


def test_files_that_always_cross_add_nothing_twice_and_stay_small(player, referee):
    for week in range(1, 53):
        for side in (player, referee):
            side.set(xp=side.edith.xp + 10)
        there, back = player.send(), referee.send()
        assert not referee.asked(there) and not player.asked(back)
        assert player.edith.xp == referee.edith.xp == 740 + 20 * week
    assert len(json.dumps(there["versions"])) < 4000


def test_a_tile_handed_to_a_friend_survives_whichever_file_comes_first(player, referee):
    friend = Side(player.session, player.session.do(player.session.system.creation.blank_adventurer).focus)
    referee.take(friend.send())
    player.do(moves.give, player.tile("Key").id, friend.who)
    for files in ((player.send(), friend.send()), (friend.send(), player.send())):
        assert [referee.asked(file) for file in files] == [set(), set()]
        assert referee.tile("Key").place.owner == friend.who
        referee.session.undo(), referee.session.undo()


def test_two_edits_of_one_export_add_only_what_is_further(player):
    export = player.send()
    player.set(xp=745)
    player.take(monday := edited(export, xp=840, background="Reeve"))
    assert (player.asked(edited(export, xp=990)), player.edith.xp) == ({"background"}, 995)
    assert player.changes_nothing(monday) and player.changes_nothing(export)


def test_undoing_an_import_forgets_it(player, referee):
    referee.set(xp=800)
    player.take(file := referee.send())
    player.session.undo()
    player.set(xp=741)
    player.take(file)
    assert player.edith.xp == 801


def test_an_undo_behind_an_export_is_a_change_like_any_other(player, referee):
    player.set(xp=800)
    referee.take(player.send())
    player.session.undo()
    referee.set(xp=805)
    assert (referee.asked(player.send()), referee.edith.xp) == (set(), 745)


def test_a_cleared_history_and_reopening_cost_nothing(player, referee):
    player.set(xp=750)
    player.session.clear_history()
    player.reopen()
    player.set(xp=760)
    referee.set(xp=840)
    assert (player.asked(referee.send()), player.edith.xp) == (set(), 860)


def test_a_restored_backup_catches_up_or_asks(player, referee, tmp_path):
    player.set(xp=750)
    player.session.save_copy(backup := tmp_path / "backup.crowns")
    player.set(xp=800)
    player.do(tiles.add, Card(name="Horn"), player.who)
    referee.take(player.send())
    player.reopen(instead=backup)
    assert (player.asked(referee.send()), player.edith.xp) == (set(), 800)
    player.reopen(instead=backup)
    player.set(xp=751)
    assert (player.asked(referee.send()), player.edith.xp) == ({"xp"}, 751) and player.tile("Horn")


def test_a_copied_campaign_is_matched_where_it_forked(player, tmp_path):
    player.session.save_copy(path := tmp_path / "copy.crowns")
    with Session.open(path) as session:
        other = Side(session, player.who)
        other.set(xp=900, coins=70)
        player.set(background="Reeve", coins=60)
        assert player.asked(other.send()) == {"coins"}
        assert (player.edith.xp, player.edith.background, player.edith.coins) == (900, "Reeve", 60)


def test_a_format_1_file_is_matched_against_the_history(player):
    export = unversioned(player.send())
    player.set(notes="Owes Wat.", coins=50)
    player.do(tiles.remove, player.tile("Bell").id)
    player.do(tiles.add, Card(name="Horn"), player.who)
    assert player.changes_nothing(export)
    assert not player.asked(newer := edited(export, xp=900))
    assert (player.edith.xp, player.edith.coins, player.edith.notes) == (900, 50, "Owes Wat.")
    assert player.tile("Horn") and not player.tile("Bell") and player.changes_nothing(newer)


def test_a_format_1_file_from_before_the_history_removes_and_overwrites_nothing(player, referee):
    older = edited(unversioned(player.send()), xp=5, status="retired")
    del older["characters"][0]["items"][0]
    assert len(referee.asked(older)) == 3
    player.session.clear_history()
    assert len(player.asked(older)) == 3
    assert all((side.edith.xp, side.edith.status) == (740, "active") for side in (player, referee))
    assert all(side.tile(name) for side in (player, referee) for name in ("Key", "Bell"))


@every_system
def test_a_released_campaign_knows_its_own_exports_old_and_new(system, tmp_path):
    path = Path(shutil.copy(RELEASED / f"{system}.crowns", tmp_path))
    with Session.read(path) as session:
        unopened = Side(session).send_all()
    with Session.open(path) as session:
        side = Side(session, session.campaign.adventurers[0].id)
        side.set(xp=side.edith.xp + 7)
        assert not side.take(json.loads((RELEASED / f"{system}.json").read_bytes()))
        xp = side.edith.xp
        assert (side.asked(edited(unopened, xp=xp)), side.edith.xp) == (set(), xp + 7)


def test_the_referees_records_and_fund_merge_too(player, referee):
    ash, ford = (Site(id=name, name=name, x=1, y=len(name)) for name in ("Ash", "Ford"))
    referee.put(ash, ford, rumor := Rumor(id="rumor", text="A wolf."))
    referee.put(replace(referee.session.campaign.settings, extras={"fund": 100}))
    player.take(referee.send_all(), {"settings fund": True})
    referee.take(player.send_all())
    for side, fund in ((player, 150), (referee, 90)):
        side.put(replace(side.session.campaign.settings, extras={"fund": fund}))
    player.put(Route(id="road", name="Road", start="Ash", end="Ford"), replace(rumor, text="A white wolf."))
    referee.put(replace(rumor, truth="false"))
    referee.remove(ford)
    assert player.asked(referee.send_all()) == {"Ford"}
    campaign = player.session.campaign
    assert campaign.find("rumor") == replace(rumor, text="A white wolf.", truth="false")
    assert campaign.find("road") and campaign.settings.extras["fund"] == 140


def test_a_campaigns_cards_merge_and_an_older_file_leaves_them(player, referee):
    referee.do(library.create, Card(name="Hat", price=1))
    player.take(older := referee.send_all())
    (hat,) = library.cards(player.session.campaign)
    player.put(replace(hat, price=5))
    referee.put(replace(hat, caption="Felt"))
    player.take(referee.send_all())
    assert library.cards(player.session.campaign) == [replace(hat, price=5, caption="Felt")]
    assert player.changes_nothing(older)


def test_a_deleted_adventurer_goes_only_if_chosen_and_comes_back_whole(player, referee):
    player.take(referee.send_all())
    file = player.send()
    referee.do(characters.delete, player.who)
    assert player.asked(referee.send_all()) == {player.who} and player.tile("Key")
    referee.take(file)
    assert referee.send()["characters"] == file["characters"]


def test_no_version_in_a_players_file_holds_a_secret(player, referee):
    referee.put(replace(referee.tile("Key"), name="Key of Doom", kind="potion", traits={"unidentified": True}))
    with_secrets = campaign_json.of_character(referee.session.campaign, referee.who, None, with_secrets=True)
    referee.take(edited(json.loads(b"".join(with_secrets)), xp=750))
    assert "Doom" in repr(versions.remembered(referee.session.campaign, referee.who))
    (packed,) = (file := referee.send())["versions"].values()
    assert "Doom" not in repr(versions.unpack(packed))
    player.take(file)
    player.put(replace(player.tile("Potion"), marked=1))
    assert not referee.asked(player.send()) and referee.tile("Key of Doom").marked == 1
    referee.put(replace(referee.tile("Key of Doom"), traits={}))
    assert [line.note for line in player.take(referee.send())] == ["identified"]
    assert player.tile("Key of Doom") == referee.tile("Key of Doom")


def test_a_tile_that_the_referee_hides_is_not_identified_by_coming_back(player, referee):
    player.put(replace(player.tile("Key"), name="Dose", kind="potion"))
    referee.take(player.send())
    referee.put(hidden := replace(referee.tile("Dose"), traits={"unidentified": True}))
    player.take(referee.send())
    player.set(xp=750)
    referee.take(player.send())
    assert referee.tile("Dose") == hidden and player.tile("Potion")


def test_the_referees_fillable_sheet_does_not_bring_the_players_own_changes_again(player, referee, tmp_path):
    player.set(xp=750)
    file = player.send()
    referee.take(file)
    player.take(edited(file, xp=760))
    referee.take(player.send())
    referee.set(xp=800)
    referee.session.save_copy(copied := tmp_path / "printed.crowns")
    pdf = tmp_path / "a.pdf"
    assert main(["print", str(copied), "-o", str(pdf), "--fillable", "--character", "Edith"]) == 0
    player.set(xp=761)
    player.session.do(Import(sources.read(pdf, player.session.system), history=player.session.file))
    assert player.edith.xp == 801


@pytest.mark.parametrize("packed", ["", "AAAA", 7, "é"])
def test_damaged_versions_are_refused(player, packed):
    assert "“versions” are damaged" in refused(player.take, player.send() | {"versions": {player.who: packed}})


def remembered_text(side):
    packed = side.send_all()["versions"].values()
    return "".join(
        versions.spelt(record) for one in packed for state in versions.unpack(one) for record in state.records.values()
    )


@every_system
def test_clearing_the_history_takes_deleted_text_out_of_what_files_brought(player, referee):
    player.set(notes="Born in Ash.\nMARK note", xp=800, effects=(Effect(id="curse", name="MARK effect"),))
    player.do(tiles.add, Card(name="MARK tile", text="MARK text"), player.who)
    player.put(Rumor(id="rumor", text="MARK rumor"))
    referee.take(old := player.send_all())
    referee.set(notes="Born in Ash.", effects=())
    referee.do(tiles.remove, referee.tile("MARK tile").id)
    referee.remove(referee.session.campaign.get(Rumor, "rumor"))
    assert remembered_text(referee).count("MARK") == 5
    referee.session.clear_history()
    assert "MARK" not in remembered_text(referee)
    referee.reopen()
    assert "MARK" not in remembered_text(referee) and referee.changes_nothing(old)
    player.set(xp=810)
    assert [line.key for line in referee.take(player.send_all()) if line.result != "skipped"] == [f"{player.who} xp"]
    assert (referee.edith.xp, referee.edith.notes) == (810, "Born in Ash.")


def test_a_deletion_still_travels_after_the_history_is_cleared(player, referee):
    referee.set(notes="")
    referee.do(tiles.remove, referee.tile("Bell").id)
    referee.session.clear_history()
    assert not player.asked(referee.send())
    assert (player.edith.notes, player.tile("Bell")) == ("", None)


def fill_up_but_for_one_slot(side, other):
    for number in range(7):
        side.do(tiles.add, Card(name=f"Stone {number}"), side.who)
    other.take(side.send())


def test_a_new_tile_goes_to_the_ground_before_coins_do(player, referee):
    fill_up_but_for_one_slot(player, referee)
    player.set(coins=280)
    referee.do(tiles.add, Card(name="Horn"), referee.who)
    from_player, from_referee = player.send(), referee.send()
    (line,) = player.take(from_referee)
    assert (line.name, line.note) == ("Horn", "To the ground: Edith has no room for it")
    assert player.tile("Horn").place.owner is None
    referee.take(from_player)
    for _ in range(2):
        from_player, from_referee = player.send(), referee.send()
        player.take(from_referee)
        referee.take(from_player)
        assert (player.edith.coins, referee.edith.coins) == (280, 280)


def test_coins_that_both_gained_stay_in_a_full_purse_while_files_cross(player, referee):
    fill_up_but_for_one_slot(player, referee)
    for side in (player, referee):
        side.set(coins=280)
    for _ in range(3):
        from_player, from_referee = player.send(), referee.send()
        player.take(from_referee)
        referee.take(from_player)
        assert (player.edith.coins, referee.edith.coins) == (480, 480)
    on_the_ground = [[item.name for item in side.session.campaign.within(None)] for side in (player, referee)]
    assert on_the_ground[0] == on_the_ground[1] and len(on_the_ground[0]) == 1


def test_a_second_edit_lowers_a_purse_that_overfilled_the_pack(player, referee):
    fill_up_but_for_one_slot(player, referee)
    printed = player.send()
    player.take(edited(printed, coins=900))
    assert player.edith.coins == 900
    assert (player.asked(edited(printed, coins=150)), player.edith.coins) == (set(), 150)


def test_coins_beyond_any_room_are_named_and_cost_no_gear(player):
    parsed = sources.begin_file(io.BytesIO(json.dumps(edited(player.send(), coins=5000)).encode()))
    player.session.do(rule := Import(parsed(player.session.system)))
    (heap,) = player.session.campaign.within(None)
    assert heap.coins + player.edith.coins == 5000
    assert f"{heap.coins:,} crowns find no slot, and go to the ground" in [line.note for line in rule.report]
