from itertools import combinations

import pytest

from crowns_desktop.model.item import Card, Place
from crowns_desktop.model.values import replace
from crowns_desktop.printing.document import render
from crowns_desktop.printing.job import PrintJob
from crowns_desktop.systems.registry import SYSTEMS
from tests.helpers import Game
from tests.printing.pdfs import Rect, catalog, drop, printed

MIXED = tuple((Card(name="Crate", width=w, height=h), 3) for w, h in [(1, 1), (2, 1), (1, 2), (3, 2), (5, 5), (1, 1)])


def sizes(pdf):
    return {page.text_in(tile).split()[0]: tile.size for page in pdf.pages for tile in page.tiles}


def test_a_card_lies_as_its_tile_does(game):
    who = game.adventurer()
    game.give(who, "maul")
    glaive = game.give(who, "glaive")
    game.put(replace(game.item(glaive), place=Place(owner=who, zone="pack")))
    assert sizes(printed(game, "cards")) == {"Maul": (72, 144), "Glaive": (144, 72)}


@pytest.mark.parametrize(("system", "size"), [("crowns", (72, 144)), ("crowns2", (72, 144)), ("odd", (144, 72))])
def test_a_heavy_weapon_that_nobody_carries_lies_as_it_would_on_a_sheet(system, size):
    pike = Card(name="Pike", kind="weapon", damage="d10", width=2)
    game = Game(system)
    drop(game, [replace(pike, name="Dropped")])
    assert sizes(printed(game, "cards", picked=((pike, 1),))) == {"Pike": size, "Dropped": size}


def test_no_card_is_turned_to_fill_a_gap(game):
    pdf = printed(game, picked=((Card(name="Rope", width=2), 35),))
    assert {tile.size for page in pdf.pages for tile in page.tiles} == {(144, 72)}


def under_headings(page, names):
    headings = [(text, rect) for text, rect in page.labels if text in names]
    assert not any(rect.overlaps(tile) for _, rect in headings for tile in page.tiles)
    found = {text: [] for text, _ in headings}
    for tile in page.tiles:
        found[[text for text, rect in headings if rect.bottom < tile.top][-1]].append(page.text_in(tile).split()[0])
    return found


def test_cards_can_be_grouped_under_their_owners_names(game):
    edith, wat = game.adventurer(), game.adventurer("Wat")
    game.give(edith, "dagger")
    game.give(wat, "maul")
    game.give(edith, "bow")
    drop(game, [Card(name="Pebble")])
    [page] = printed(game, "cards", by_owner=True, picked=((Card(name="Key"), 1),)).pages
    assert under_headings(page, {"Edith", "Wat", "On the ground", "Spare cards"}) == {
        "Edith": ["Bow", "Dagger"],
        "Wat": ["Maul"],
        "On the ground": ["Pebble"],
        "Spare cards": ["Key"],
    }


def test_an_owner_is_named_again_on_the_next_page(game):
    game.give(game.adventurer(), "dagger")
    drop(game, [Card(name="Pebble")] * 70)
    pages = printed(game, "cards", by_owner=True).pages
    assert [len(under_headings(page, {"Edith", "On the ground"})["On the ground"]) for page in pages] == [56, 14]


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_page_can_be_filled_with_blanks_and_the_games_conditions(system):
    game = Game(system)
    drop(game, [Card(name="Pebble")] * 10)
    assert render(game.campaign, game.system, PrintJob("cards"), None).empty_slots == 60
    [page] = printed(game, "cards", fill_page=True).pages
    names = [page.text_in(tile).partition(" ")[0] for tile in page.tiles]
    conditions = {card.name for card in catalog(game.system) if card.kind == "condition"}
    assert len(names) == 70 and set(names) == {"Pebble", "", *conditions}
    assert names.count("") == (30 if conditions else 60)


def test_no_spare_condition_lies_under_a_characters_name(game):
    game.give(game.adventurer(), "dagger")
    [page] = printed(game, "cards", by_owner=True, fill_page=True).pages
    assert [page.text_in(tile) for tile in page.tiles[1:7]] == [""] * 6
    assert "Wounded" in page.text and "Spare cards" in page.text


def test_an_owners_cards_stay_on_one_page_if_they_can(game):
    game.give(game.adventurer(), "dagger")
    drop(game, [Card(name="Pebble")] * 60)
    assert [len(page.tiles) for page in printed(game, "cards", by_owner=True).pages] == [1, 60]


def test_filling_makes_no_page_of_its_own(game):
    game.adventurer()
    assert len(printed(game, fill_page=True).pages) == 1


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("gaps", [False, True])
@pytest.mark.parametrize("by_owner", [False, True])
def test_crop_marks_line_up_with_the_cards_and_touch_none_and_a_slot_stays_an_inch(game, paper, gaps, by_owner):
    game.give(game.adventurer(), "maul")
    pdf = printed(game, "cards", paper, picked=MIXED, gaps=gaps, by_owner=by_owner, crop_marks=True, fill_page=True)
    for page in pdf.pages:
        assert all(side % 72 == 0 for tile in page.tiles for side in tile.size)
        reach = 4.4 if gaps else -0.1
        grown = [Rect(t.left - reach, t.top - reach, t.right + reach, t.bottom + reach) for t in page.tiles]
        assert not any(one.overlaps(other) for one, other in combinations(grown, 2))
        across, down = page.boxes(5, 0), page.boxes(0, 5)
        assert len(across) >= 4 and len(down) >= 4
        assert {round(m.top, 1) for m in across} <= {round(y, 1) for t in page.tiles for y in (t.top, t.bottom)}
        assert {round(m.left, 1) for m in down} <= {round(x, 1) for t in page.tiles for x in (t.left, t.right)}
        printable = Rect(17.99, 17.99, page.width - 18, page.height - 18)
        for mark in (*across, *down):
            assert printable.holds(mark)
            assert not any(mark.overlaps(thing) for thing in (*page.tiles, *(rect for _, rect in page.labels)))
