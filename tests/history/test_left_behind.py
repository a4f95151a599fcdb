import pytest

from crowns_desktop.engine.inventory import moves
from tests.engine.inventory.places import dig, lay, left, lying, stand_in


@pytest.fixture
def table(table):
    """A bell lies in the hall, with the party."""
    table.do(dig)
    table.do(stand_in, "hall")
    table.do(lay, "Bell")
    return table


def test_leaving_and_returning_are_told_with_the_place(table):
    table.do(stand_in, "crypt")
    assert table.last[0] == "Bell: left on the ground (The Barrow, 1. Hall)"
    table.do(stand_in, "hall")
    assert table.last[0] == "Bell: within reach again, from the ground (The Barrow, 1. Hall)"


def test_taking_back_a_move_leaves_what_was_dropped_since_where_it_fell(table):
    moved = table.do(stand_in, "crypt")
    table.do(lay, "Key")
    table.session.take_back(moved)
    assert (lying(table.campaign), left(table.campaign)) == (["Bell"], {"Key": "left:crypt"})


def test_taking_back_a_picking_up_returns_the_tile_to_the_room_where_it_lay(table):
    taken = table.do(moves.give, table.campaign.items_of(None)[0].id, table.edith)
    table.do(stand_in, "crypt")
    table.session.take_back(taken)
    assert (lying(table.campaign), left(table.campaign)) == ([], {"Bell": "left:hall"})
