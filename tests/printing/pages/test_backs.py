import pytest

from crowns_desktop.model.item import Card
from crowns_desktop.systems.crowns.trade import treasure
from crowns_desktop.systems.registry import SYSTEMS
from tests.helpers import Game
from tests.printing.pdfs import Rect, catalog, letters, printed


def inside(tile):
    return Rect(tile.left + 2, tile.top + 2, tile.right - 2, tile.bottom - 2)


def behind(page, tile):
    """Where a tile lies once the paper is flipped on its long edge."""
    return Rect(page.width - tile.right, tile.top, page.width - tile.left, tile.bottom)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("options", [{}, {"gaps": True, "crop_marks": True, "by_owner": True}])
def test_each_back_lies_exactly_behind_its_front(game, paper, options):
    sizes = [(5, 2), (2, 1), (2, 1), (1, 1), (3, 1), (1, 2), (2, 2)] * 4
    cards = [Card(name=f"Card{n}", art="book", text=f"Rule{n}", width=w, height=h) for n, (w, h) in enumerate(sizes)]
    pdf = printed(game, paper=paper, picked=tuple((card, 1) for card in cards), backs=True, **options)
    assert len(pdf.pages) == 4 and b"DuplexFlipLongEdge" in pdf.content
    for front, back in zip(pdf.pages[::2], pdf.pages[1::2], strict=True):
        for tile, other in zip(front.tiles, back.tiles, strict=True):
            assert other == pytest.approx(behind(front, tile), abs=0.01)
            name = front.text_in(tile)
            assert back.text_in(other) == f"{name} {name.replace('Card', 'Rule')}"


def test_other_pages_get_an_empty_back(game):
    game.give(game.adventurer(), "dagger")
    sheet, empty, cards, backs, summary, last = printed(game, backs=True, summary=True).pages
    assert "Edith" in sheet.text and "rules in brief" in summary.text
    assert len(cards.tiles) == len(backs.tiles) == 1
    assert empty.labels == empty.paths == last.labels == []
    assert len(printed(game, "sheets", backs=True).pages) == 1


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_catalog_rule_is_whole_on_its_back_or_on_the_reference_card_that_the_back_names(system):
    game = Game(system)
    pdf = printed(game, "library", backs=True)
    backs = [letters(page.text_in(inside(tile))) for page in pdf.pages[1::2] for tile in page.tiles]
    faces = [game.system.views.face(card) for card in catalog(game.system)]
    assert len(backs) >= len(faces)
    references = letters(" ".join(page.text for page in pdf.pages[::2] if not page.tiles))
    for face in faces:
        if not any(text.endswith(letters(face.rule)) for text in backs):
            assert any(text.startswith(letters(face.title)) and text.endswith("referencecard.") for text in backs)
            assert letters(face.rule) in references
    assert pdf.warnings == ()
    assert "default" not in pdf.text and "House rules" not in pdf.text


def test_a_rule_too_long_even_for_a_reference_card_is_shortened_with_a_warning(game):
    pdf = printed(game, picked=((Card(name="Saga", art="book", text="And then. " * 200), 2),), backs=True)
    _, back, reference, _ = pdf.pages
    assert [back.text_in(inside(tile)).endswith("… See its reference card.") for tile in back.tiles] == [True] * 2
    assert reference.text.count("Saga") == 1
    assert pdf.warnings == ("The text on the reference card “Saga” does not fit at 6 pt, and was shortened.",)


def test_a_spell_that_has_its_card_already_gets_no_second(game):
    game.give(game.adventurer(), "grimoire-fireball")
    pdf = printed(game, "cards", backs=True, spells="theirs")
    assert pdf.pages[2].text.count("Fireball") == 1


def test_a_gems_back_has_no_hint_for_the_screen(game):
    gem = treasure.card_of("gems", [treasure.Piece(name="Jet", value=50)])
    _, back = printed(game, picked=((gem, 1),), backs=True).pages
    assert back.text_in(back.tiles[0]) == "Jet Jet (50). Three gems share a slot."
