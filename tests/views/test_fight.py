import pytest

from crowns_desktop.engine.tracker import Order, target_of
from crowns_desktop.model.tracker import Tracker
from crowns_desktop.views.fight import order_in_words

PARTY = {name[0]: name for name in ("Godric", "Freya", "Edith", "Osric", "Holt")}
FOES = {"1": "Wolf 1", "2": "Wolf 2"}


@pytest.mark.parametrize(
    ("groups", "acted", "words"),
    [
        (("GF", "12", "EOH"), "GF", "Godric and Freya have acted. The foes are next, then Edith, Osric and Holt."),
        (("G", "12", "FEOH"), "G1", "Godric has acted. Wolf 2 is next, then 4 of the party."),
        (("GFEOH", "12", ""), "", "The party is next, then the foes."),
        (("GFEOH", "12", ""), "GFEOH", "The party has acted. The foes are next."),
        (("G", "12", ""), "G12", "Everyone has acted."),
    ],
)
def test_the_order_is_told_in_a_line(groups, acted, words):
    assert order_in_words(Order([list(group) for group in groups], set(acted)), PARTY, FOES) == words


def test_one_who_acts_out_of_turn_passes_nobody_over():
    order = Order((["G"], ["1"], ["E"]), {"E"})
    assert [order.state_of(who) for who in "G1EH"] == ["acting", "waiting", "acted", ""]


def test_a_target_is_kept_while_it_can_be_attacked():
    tracker = Tracker(targets={"G": "2"})
    assert [target_of(tracker, "G", candidates) for candidates in (["1", "2"], ["1"], [])] == ["2", "1", ""]
