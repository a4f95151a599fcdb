"""Two copies of a campaign, whose parties are in different places."""

from random import Random

import pytest

from crowns_desktop.session import Session
from crowns_desktop.systems.crowns.referee.journey import modes
from tests.engine.inventory.places import lay, left, lying
from tests.exchange.merge.test_three_way import Side
from tests.helpers import contents


def go(side, mode):
    def rule(play):
        play.name = "go"
        modes.enter(play, mode)

    side.do(rule)


@pytest.fixture
def copies(tmp_path):
    """Each has left a key in town, and is in the dungeon with a bell."""
    with (
        Session.create(tmp_path / "desk.crowns", "crowns", Random(1)) as first,
        Session.create(tmp_path / "laptop.crowns", "crowns", Random(2)) as second,
    ):
        desk, laptop = Side(first), Side(second)
        first.do(first.system.creation.blank_adventurer)
        desk.do(lay, "Key")
        go(desk, "dungeon")
        desk.do(lay, "Bell")
        laptop.take(desk.send_all())
        yield desk, laptop


def test_an_export_keeps_what_is_left_apart_from_the_ground_and_the_vault_and_comes_back_whole(copies):
    desk, laptop = copies
    sent = desk.send_all()
    assert [[tile["name"] for tile in sent[key]] for key in ("ground", "stored", "left")] == [["Bell"], [], ["Key"]]
    assert laptop.session.campaign.items == desk.session.campaign.items


def test_the_files_ground_stays_where_the_files_party_is(copies):
    desk, laptop = copies
    go(laptop, "wilderness")
    laptop.do(lay, "Rope")
    desk.take(sent := laptop.send_all())
    campaign = desk.session.campaign
    assert (lying(campaign), left(campaign)) == (["Bell"], {"Key": "left:home", "Rope": "left:wilds"})
    desk.take(sent)
    assert contents(desk.session.campaign) == contents(campaign)


def test_a_tile_written_into_the_ground_is_within_reach(copies):
    desk, _ = copies
    sent = desk.send_all()
    sent["ground"].append({"name": "Rope"})
    desk.take(sent)
    assert lying(desk.session.campaign) == ["Bell", "Rope"]
