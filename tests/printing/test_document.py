import io
import re

import pytest
from PIL import Image
from pypdfium2 import PdfDocument, raw

from crowns_desktop import progress
from crowns_desktop.model.character import Crop
from crowns_desktop.model.item import Card
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.printing.document import render
from crowns_desktop.printing.job import PrintJob
from tests.printing.pdfs import Rect, drop, printed


@pytest.fixture
def edith(game):
    """An adventurer with a follower: a page each, and a page of cards."""
    who = game.adventurer()
    game.give(who, "grimoire-fireball")
    game.give(game.follower(who, "torchbearer"), "lantern")
    return who


@pytest.mark.parametrize(("paper", "size"), [("a4", (595.28, 841.89)), ("letter", (612, 792))])
def test_every_page_has_the_paper_size_the_credit_and_a_true_ruler(game, edith, paper, size):
    pages = printed(game, paper=paper).pages
    assert len(pages) == 3
    for page in pages:
        assert (page.width, page.height) == pytest.approx(size, abs=0.01)
        assert game.system.credit in page.text
        note = next(rect for text, rect in page.labels if "1 inch" in text and "100%" in text)
        assert len([line for line in page.boxes(72, 0) if abs(line.top - note.bottom) < 3]) == 1


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nothing_lies_within_a_quarter_inch_of_the_edge(game, edith, paper):
    drop(game, [Card(name="Pebble")] * 80)
    for page in printed(game, paper=paper).pages:
        printable = Rect(18, 18, page.width - 18, page.height - 18)
        marks = [*(path.rect for path in page.paths), *(rect for _, rect in page.labels)]
        assert all(printable.holds(mark) for mark in marks)


def test_the_only_font_is_embedded_spectral(game, edith):
    pdf = printed(game)
    names = re.findall(rb"/BaseFont /(\S+)", pdf.content)
    assert names and all(b"Spectral" in name for name in names)
    texts = [text for page in pdf.pages for text in page.objects(raw.FPDF_PAGEOBJ_TEXT)]
    assert all(raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(text)) == 1 for text in texts)


def test_the_title_names_the_campaign(game, edith):
    assert printed(game, "sheets").document.get_metadata_value("Title") == "Test: sheets"


def test_a_portrait_is_the_only_raster(game, edith):
    jpeg = io.BytesIO()
    Image.new("RGB", (16, 16), "red").save(jpeg, "JPEG")
    game.put(replace(game.who(edith), portrait="hash"))
    pages = printed(game, image={"hash": jpeg.getvalue()}.__getitem__).pages
    assert [len(page.objects(raw.FPDF_PAGEOBJ_IMAGE, depth=5)) for page in pages] == [1, 0, 0]


def test_only_the_cropped_square_of_a_portrait_is_printed(game, edith):
    picture = Image.new("RGB", (90, 30), "red")
    picture.paste("blue", (50, 0, 90, 30))
    picture.save(jpeg := io.BytesIO(), "JPEG")
    game.put(replace(game.who(edith), portrait="hash", crop=Crop(x=1)))
    (image,) = printed(game, image={"hash": jpeg.getvalue()}.__getitem__).pages[0].objects(raw.FPDF_PAGEOBJ_IMAGE, 5)
    square = image.get_bitmap().to_pil().convert("RGB")
    assert square.width == square.height and square.getchannel("R").getextrema()[1] < 40


def test_a_drawn_face_is_printed_where_there_is_no_picture(game, edith):
    def first_page(face):
        game.put(replace(game.who(edith), likeness=face))
        return PdfDocument(printed(game).content)[0].render().to_pil().tobytes()

    assert first_page("portrait-hat") == first_page("portrait-hat") != first_page("portrait-braids")


def test_a_drawing_is_stored_once_however_often_it_is_used(game):
    drop(game, [Card(name="Sword", art="dagger"), Card(name="Great sword", art="dagger", width=2, height=2)] * 20)
    pdf = printed(game)
    assert sum(len(page.objects(raw.FPDF_PAGEOBJ_FORM)) for page in pdf.pages) == 40
    assert pdf.content.count(b"/Subtype /Form") == 1


def test_progress_rises_to_the_whole(game, edith, monkeypatch):
    shares = []
    monkeypatch.setattr(progress, "report", lambda doing, share: shares.append(share))
    render(game.campaign, game.system, PrintJob(summary=True), None)
    assert shares == sorted(shares) and shares[0] < 0.5 and shares[-1] == 1


def test_by_default_the_active_party_and_the_ground_are_printed(game, edith):
    retired = game.adventurer("Godric")
    game.give(retired, "shield")
    game.put(replace(game.who(retired), status="retired"))
    drop(game, [Card(name="Pebble")])
    cards = printed(game, "cards").text
    assert all(name in cards for name in ("Fireball", "Lantern", "Pebble"))
    assert "Shield" not in cards
    assert "Godric" not in printed(game, "sheets").text
    assert "retired" in printed(game, "sheets", characters=(retired,)).text


def test_a_chosen_character_brings_their_followers_once_and_nothing_else(game, edith):
    game.adventurer("Godric")
    drop(game, [Card(name="Pebble")])
    follower = game.campaign.followers_of(edith)[0].id
    for chosen in ((edith,), (follower, edith)):
        pdf = printed(game, characters=chosen)
        assert pdf.text.count("follows Edith") == pdf.pages[-1].text.count("Lantern") == 1
        assert "Godric" not in pdf.text and "Pebble" not in pdf.text


def test_nothing_to_print_is_refused_with_what_to_do(game):
    with pytest.raises(Refusal, match="Roll an adventurer"):
        printed(game)
    who = game.adventurer()
    with pytest.raises(Refusal, match="Add an item"):
        printed(game, "cards")
    with pytest.raises(Refusal, match="Choose a character"):
        printed(game, characters=())
    game.put(replace(game.who(who), status="dead"))
    with pytest.raises(Refusal, match="retired or dead"):
        printed(game)
