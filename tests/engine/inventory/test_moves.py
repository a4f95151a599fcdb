import pytest

from crowns_desktop.engine.inventory import moves
from crowns_desktop.model.values import replace
from tests.helpers import at, refused

STAYS = "Panic is a condition: it stays in the pack until it is cleared."


@pytest.fixture
def edith(game):
    return game.adventurer()


def test_a_tile_moves_with_its_dots_and_text(game, edith):
    rope = game.give(edith, "rope", marked=2, text="Frayed")
    before = game.item(rope)
    assert game.do(moves.move, rope, at(edith, "hands", turned=True)).name == "move Rope, 30 ft"
    assert game.item(rope) == replace(before, place=at(edith, "hands", turned=True))


def test_a_long_tile_slides_over_its_own_slots(game, edith):
    rope = game.give(edith, "rope", "pack")
    game.do(moves.move, rope, at(edith, "pack", 1, 0))
    assert game.item(rope).cells() == {(1, 0), (2, 0)}


def test_putting_a_tile_back_changes_nothing(game, edith):
    chalk = game.give(edith, "chalk", "pack")
    assert game.do(moves.move, chalk, at(edith, "pack", turned=True)).changes() == ()


def test_dropping_on_a_tile_swaps_them(game, edith):
    dagger, chalk = game.give(edith, "dagger", "hands", 0, 1), game.give(edith, "chalk", "pack", 2, 1)
    assert game.do(moves.move, dagger, at(edith, "pack", 2, 1)).name == "swap Dagger"
    assert (game.item(dagger).place, game.item(chalk).place) == (at(edith, "pack", 2, 1), at(edith, "hands", 0, 1))


def test_a_long_tile_swaps_with_two_short_ones(game, edith):
    maul = game.give(edith, "maul")
    game.give(edith, "chalk", "pack", 0, 0)
    game.give(edith, "net", "pack", 1, 0)
    game.do(moves.move, maul, at(edith, "pack"))
    assert (game.names(edith, "hands"), game.names(edith, "pack")) == (["Chalk", "Net"], ["Maul"])


def test_a_displaced_long_tile_turns_to_fit(game, edith):
    dagger, rope = game.give(edith, "dagger"), game.give(edith, "rope", "pack")
    game.do(moves.move, dagger, at(edith, "pack"))
    assert game.item(rope).place == at(edith, "hands", turned=True)


def test_a_swap_needs_room_for_both(game, edith):
    dagger = game.give(edith, "dagger")
    game.give(edith, "shield")
    game.give(edith, "rope", "pack")
    words = refused(game.do, moves.move, dagger, at(edith, "pack"))
    assert words == "No swap: Rope, 30 ft does not fit where Dagger came from."


@pytest.mark.parametrize(
    ("entry", "zone", "x", "words"),
    [
        ("pole", "pack", 2, "Pole, 6 ft must lie wholly inside “Pack”."),
        ("pole", "hands", 0, "Pole, 6 ft must lie wholly inside “Hands”. Press R to turn it."),
        ("chalk", "pack", -1, "Chalk must lie wholly inside “Pack”."),
        ("open-cache", "worn", 0, "Open cache takes 6 slots, and cannot lie in “Worn”."),
        ("chalk", "hat", 0, "Those slots are no longer there."),
        ("panic", "hands", 0, STAYS),
    ],
)
def test_a_refused_drop_says_why(game, edith, entry, zone, x, words):
    assert refused(game.do, moves.move, game.give(edith, entry), at(edith, zone, x)) == words


def test_a_long_tile_turns_where_it_lies_and_back(game, edith):
    rope = game.give(edith, "rope", "pack")
    game.do(moves.turn, rope)
    assert game.item(rope).cells() == {(0, 0), (0, 1)}
    game.do(moves.turn, rope)
    assert game.item(rope).cells() == {(0, 0), (1, 0)}


def test_turning_steps_round_a_neighbour(game, edith):
    rope = game.give(edith, "rope", "pack")
    game.give(edith, "chalk", "pack", 0, 1)
    game.do(moves.turn, rope)
    assert game.item(rope).cells() == {(1, 0), (1, 1)}


def test_a_refused_turn_says_why(game, edith):
    maul, chalk = game.give(edith, "maul"), game.give(edith, "chalk")
    assert refused(game.do, moves.turn, chalk) == "Chalk is square, so there is nothing to turn."
    assert refused(game.do, moves.turn, maul) == "There is no room to turn Maul here. Pick it up, then turn it."
    game.do(moves.drop, maul)
    assert refused(game.do, moves.turn, maul) == "Pick the tile up first, then turn it."


def test_a_condition_moves_and_swaps_within_its_pack(game, edith):
    panic = game.give(edith, "panic", "pack", 0, 0)
    game.give(edith, "chalk", "pack", 1, 0)
    game.do(moves.move, panic, at(edith, "pack", 1, 0))
    assert game.names(edith, "pack") == ["Chalk", "Panic"]


def test_no_move_takes_a_condition_out_of_its_pack(game, edith):
    wulf = game.adventurer("Wulf")
    panic = game.give(edith, "panic", "pack")
    assert refused(game.do, moves.drop, panic) == STAYS
    assert refused(game.do, moves.give, panic, wulf) == STAYS
    assert refused(game.do, moves.move, panic, at(wulf, "pack")) == STAYS
    for pusher in (game.give(edith, "dagger"), game.give(wulf, "chalk")):
        assert refused(game.do, moves.move, pusher, at(edith, "pack")) == STAYS


@pytest.mark.parametrize(("entry", "zone"), [("maul", "hands"), ("heavy-armor", "worn"), ("rope", "pack")])
def test_a_gift_goes_where_it_suits(game, edith, entry, zone):
    tile, lackey = game.give(edith, entry), game.follower(edith, "torchbearer")
    game.do(moves.give, tile, lackey)
    assert (game.item(tile).place.owner, game.item(tile).place.zone) == (lackey, zone)
    assert game.log[-1].title == f"Edith gives {game.item(tile).name} to {game.who(lackey).name}"


def test_a_refused_gift_says_why(game, edith):
    rope, horse = game.give(edith, "rope"), game.follower(edith, "horse")
    game.give(horse, "saddle")
    game.give(horse, "chalk")
    assert refused(game.do, moves.give, rope, edith) == "Edith already has Rope, 30 ft."
    words = refused(game.do, moves.give, rope, horse)
    assert words == "Bramble has no room for Rope, 30 ft: it needs 2 free slots together."


def test_the_ground_keeps_tiles_in_the_order_dropped(game, edith):
    for entry in ("net", "chalk", "rope"):
        game.do(moves.drop, game.give(edith, entry))
    assert game.names(None) == ["Net", "Chalk", "Rope, 30 ft"]


def test_picking_up_onto_a_tile_drops_that_one(game, edith):
    net = game.give(edith, "net")
    game.do(moves.drop, net)
    game.give(edith, "chalk", "pack")
    play = game.do(moves.move, net, at(edith, "pack"))
    assert (game.names(edith), game.names(None)) == (["Net"], ["Chalk"])
    assert [line.title for line in play.lines] == ["Edith picks up Net", "Edith drops Chalk"]
