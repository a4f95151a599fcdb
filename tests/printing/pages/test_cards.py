from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import crowns_resources
from crowns_desktop.model.item import MAX_SIDE, Card
from crowns_desktop.model.values import replace
from crowns_desktop.printing.layout.packing import cut_lines, pack
from crowns_desktop.systems.registry import SYSTEMS
from tests.printing.pdfs import Rect, catalog, drop, letters, printed

SIZES = st.lists(st.tuples(st.integers(1, MAX_SIDE), st.integers(1, MAX_SIDE)), max_size=60)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_seventy_single_tiles_share_the_cuts_of_one_inch_grid(game, paper):
    drop(game, [Card(name="Pebble")] * 70)
    [page] = printed(game, "cards", paper).pages
    assert page.text.count("Pebble") == 70
    across, down = page.boxes(7 * 72, 0), page.boxes(0, 10 * 72)
    assert [cut.top - across[0].top for cut in across] == pytest.approx(range(0, 721, 72), abs=0.01)
    assert [cut.left - down[0].left for cut in down] == pytest.approx(range(0, 505, 72), abs=0.01)
    corners = {(round(tile.left, 1), round(tile.top, 1)) for tile in page.boxes(72, 72)}
    assert corners == {(round(x.left, 1), round(y.top, 1)) for x, y in product(down[:-1], across[:-1])}


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
@pytest.mark.parametrize("turned", [False, True])
def test_every_catalog_card_has_all_its_text_inside_its_tile(game, system, turned):
    cards = [replace(card, width=card.height, height=card.width) if turned else card for card in catalog(system)]
    drop(game, cards)
    pdf = printed(game, "cards", system=system)
    found = Counter()
    for page in pdf.pages:
        for tile in page.tiles:
            inside = Rect(tile.left + 2, tile.top + 2, tile.right - 2, tile.bottom - 2)
            found[letters(page.text_in(inside)), *sorted(tile.size)] += 1
    expected = Counter(
        (letters(face.title + (face.body or face.caption) + face.badge), *sorted((72 * face.width, 72 * face.height)))
        for face in map(system.views.face, cards)
    )
    assert found == expected
    assert pdf.warnings == ()


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_every_catalog_card_has_a_drawing_of_its_own(system):
    # One thing may come in several strengths and numbers: Armor (1) and Armor (2), Bomb and Bombs.
    things = {(card.name.split(" (")[0].removesuffix("s"), system.views.face(card).art) for card in catalog(system)}
    drawings = [art for _, art in things]
    assert set(drawings) <= crowns_resources.art_names()
    assert [name for name, uses in Counter(drawings).items() if uses > 1] == []


@pytest.mark.parametrize(
    "field", [{"caption": "long " * 40}, {"damage": "d6+" * 20}, {"kind": "condition", "text": "long " * 99}]
)
def test_a_shortened_tile_is_named_once_in_a_warning(game, field):
    drop(game, [Card(name="Odd relic", **field)] * 2)
    pdf = printed(game, "cards")
    assert "…" in pdf.text
    [warning] = pdf.warnings
    assert "“Odd relic”" in warning


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_card_larger_than_any_zone_prints_at_its_size(game, paper):
    [page] = printed(game, paper=paper, picked=((Card(name="Barge", width=5, height=2), 1),)).pages
    assert [tile.size for tile in page.tiles] == [(360, 144)]


@given(SIZES)
def test_packing_never_overlaps_or_loses_a_card(sizes):
    pages = pack(sizes, 7, 10)
    assert sorted(spot.index for page in pages for spot in page) == list(range(len(sizes)))
    for page in pages:
        cells = [cell for spot in page for cell in spot.cells()]
        assert len(cells) == len(set(cells))
        assert set(cells) <= set(product(range(7), range(10)))
        for spot in page:
            assert (spot.width, spot.height) == sizes[spot.index]


@given(st.integers(0, 200), st.integers(0, 200))
def test_one_and_two_slot_cards_take_the_fewest_pages_that_they_can_unturned(singles, doubles):
    pages = pack([(1, 1)] * singles + [(2, 1)] * doubles, 7, 10)
    assert len(pages) == max(-(-(singles + 2 * doubles) // 70), -(-doubles // 30))


@given(SIZES)
def test_each_edge_is_cut_once_and_no_cut_crosses_a_card(sizes):
    for page in pack(sizes, 7, 10):
        card_at = {cell: spot.index for spot in page for cell in spot.cells()}
        neighbours = [(near, (x, y)) for x, y in product(range(8), range(11)) for near in ((x - 1, y), (x, y - 1))]
        cut = []
        for (x1, y1), (x2, y2) in cut_lines(page):
            cut += [((x, y1 - 1), (x, y1)) for x in range(x1, x2)] + [((x1 - 1, y), (x1, y)) for y in range(y1, y2)]
        assert sorted(cut) == sorted((a, b) for a, b in neighbours if card_at.get(a) != card_at.get(b))


def test_copies_keep_their_drawing_on_every_page_and_in_every_job(game):
    drop(game, [Card(name="Knife", art="dagger")] * 140)
    first, second, *again = (page.picture() for _ in range(2) for page in printed(game, "cards").pages)
    assert first == second and again == [first, second]
