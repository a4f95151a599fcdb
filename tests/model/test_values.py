import pytest

from crowns_desktop.model.campaign import Campaign, Change
from crowns_desktop.model.character import Character, Track
from crowns_desktop.model.item import Item
from crowns_desktop.model.values import replace
from tests.helpers import at, refused

EDITH = Character(id="e", name="Edith", tracks={"resolve": Track(value=3, maximum=5)})
ROPE = Item(id="r", name="Rope", width=2, place=at("e", "pack", 1, 0))


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("  Old \t Tom\n", "Old Tom"), ("Tom \x00", "Tom"), ("a \x07 b", "a b"), ("Þóra 李 🐗", "Þóra 李 🐗")],
)
def test_a_name_is_tidied_into_one_line(typed, kept):
    assert replace(EDITH, name=typed).name == kept


def test_notes_keep_their_lines_and_tabs():
    assert replace(EDITH, notes="one\r\n\ttwo\x00").notes == "one\n\ttwo"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"name": "  "}, "The name cannot be empty."),
        ({"name": "\x00 \x00"}, "The name cannot be empty."),
        ({"name": "x" * 81}, "The name can be at most 80 characters long."),
        ({"notes": "x" * 20_001}, "The notes can be at most 20,000 characters long."),
        ({"attributes": {"COR": 100}}, "The COR cannot be more than 99."),
        ({"xp": -1}, "The xp cannot be less than 0."),
        ({"coins": 10**7}, "The coins cannot be more than 9,999,999."),
    ],
)
def test_a_value_past_its_limit_is_refused_by_name(change, words):
    assert refused(replace, EDITH, **change) == words


@pytest.mark.parametrize(("value", "maximum", "kept"), [(9, None, (5, 5)), (-2, None, (0, 5)), (4, 2, (2, 2))])
def test_a_track_stays_between_zero_and_its_maximum(value, maximum, kept):
    track = EDITH.with_track("resolve", value, maximum).tracks["resolve"]
    assert (track.value, track.maximum) == kept


def test_a_tile_cannot_have_more_marks_than_dots():
    assert "more marks than dots" in refused(replace, ROPE, marked=4)


def test_only_a_tile_with_dots_can_be_spent():
    assert [tile.spent for tile in (replace(ROPE, marked=2), replace(ROPE, marked=3), replace(ROPE, dots=0))] == [
        False,
        True,
        False,
    ]


def test_a_long_tile_covers_two_slots_either_way():
    assert ROPE.cells() == {(1, 0), (2, 0)}
    assert ROPE.cells(at("e", "pack", 1, 0, turned=True)) == {(1, 0), (1, 1)}


def test_a_change_makes_a_new_campaign_and_reverses():
    before = Campaign.of([EDITH, ROPE])
    dropped = Change(ROPE, replace(ROPE, place=at(None, "ground")))
    after = before.apply([dropped])
    assert (after.items_of("e"), after.items_of(None)) == ([], [dropped.after])
    assert before.items_of("e") == after.apply([dropped.reversed()]).items_of("e") == [ROPE]


def test_asking_for_what_has_gone_is_refused():
    campaign = Campaign.of([])
    assert refused(campaign.character, "e") == "That character is no longer in the campaign."
    assert refused(campaign.item, "r") == "That tile is no longer in the campaign."
