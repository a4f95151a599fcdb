"""Users' text, in any script. These tests count on two system fonts: DejaVu and Droid Sans Fallback."""

import os
import subprocess
import sys

import pytest

from crowns_desktop import progress
from crowns_desktop.model.item import Card
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.printing.pdf import fonts
from tests.printing.pdfs import drop, letters, printed

UNASSIGNED = "\u0378"


@pytest.mark.parametrize("name", ['<b>Tom</b> &amp; "Jo" (x) \\', "Zażółć gęślą", "Пётр", "Nguyễn"])
def test_text_that_spectral_has_is_printed_as_typed(game, name):
    game.adventurer(name)
    assert printed(game).pages[0].labels[0][0] == name


def test_an_accent_typed_apart_joins_its_letter(game):
    game.adventurer("Zoe\u0308")
    assert "Zoë" in printed(game).text


@pytest.mark.parametrize("name", ["Δόρυ ήρωα", "חרב ארוכה", "سيف طويل", "古代の長剣"])
def test_other_scripts_are_outlined_inside_their_tile(qapp, game, name):
    drop(game, [Card(name=name)])
    pdf = printed(game)
    [tile], [title] = pdf.pages[0].boxes(72, 72), pdf.pages[0].outlined_text
    assert tile.holds(title) and title.size[0] > 25
    assert pdf.warnings == ()


def test_arabic_is_found_for_italic_notes(qapp, game):
    game.put(replace(game.who(game.adventurer()), notes="سيف طويل"))
    pdf = printed(game)
    assert len(pdf.pages[0].outlined_text) == 1
    assert pdf.warnings == ()


def test_hebrew_runs_from_right_to_left(qapp):
    """Lamed is the one letter that rises above the rest, so the highest point shows where it went."""
    text = "לחחח"
    placed = fonts.outline(text, "regular").glyphs
    ends = ((x + points[-2], y + points[-1]) for glyph, x, y in placed for _, points in glyph.segments)
    x, _ = min(ends, key=lambda point: point[1])
    assert x > 0.7 * fonts.measure(text, "regular")


def test_a_glyph_is_stored_once_however_often_it_is_used(qapp, game):
    who = game.adventurer()

    def forms(notes):
        game.put(replace(game.who(who), notes=notes))
        return printed(game, "sheets").content.count(b"/Subtype /Form")

    assert forms("δόρυ " * 200) == forms("δόρυ") == forms("spear") + 4


def test_a_cancelled_job_stops_while_text_is_being_shaped(qapp):
    with progress.watched(progress.Meter(cancelled=True)), pytest.raises(progress.Cancelled):
        fonts.outline("δόρυ", "regular")


def test_a_character_that_no_font_has_is_named_in_a_warning(qapp, game):
    game.adventurer(f"Edith {UNASSIGNED}")
    [warning] = printed(game).warnings
    assert f"“Edith {UNASSIGNED}”" in warning


def test_without_qt_other_scripts_are_refused_by_name(game, monkeypatch):
    monkeypatch.setitem(sys.modules, "crowns_desktop.printing.pdf.outlines", None)
    monkeypatch.delattr("crowns_desktop.printing.pdf.outlines", raising=False)
    game.adventurer("Ζωή")
    with pytest.raises(Refusal, match="“Ζωή” needs Qt"):
        printed(game)


@pytest.mark.parametrize(("name", "loads_qt"), [("Edith", False), ("Ξένη", True)])
def test_the_command_needs_no_display_and_loads_only_what_it_uses(session, tmp_path, name, loads_qt):
    session.do(session.system.creation.blank_adventurer)

    def rename(play):
        play.name = "rename"
        play.put(replace(play.campaign.adventurers[0], name=name))

    session.do(rename)
    copy, output = tmp_path / "copy.crowns", tmp_path / "out.pdf"
    session.save_copy(copy)
    script = (
        "import sys; from crowns_desktop.cli import main;"
        "print('reportlab' in sys.modules, main(sys.argv[1:]), 'PySide6' in sys.modules)"
    )
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {key: value for key, value in os.environ.items() if key not in displays}
    command = [sys.executable, "-c", script, "print", copy, "-o", output]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    assert (done.stdout.split(), done.stderr) == (["False", "0", str(loads_qt)], "")
    assert output.read_bytes().startswith(b"%PDF")


def test_a_name_may_draw_on_more_than_one_subset_of_the_font(game):
    alphabet = [chr(code) for code in (*range(0xC0, 0x12F), *range(0x410, 0x450))]
    names = ["a" + "b".join(alphabet[at : at + 5]) for at in range(0, len(alphabet), 5)]
    drop(game, [Card(name=name, width=2) for name in names])
    pdf = printed(game, "cards")
    assert pdf.content.count(b"+Spectral-Bold /FirstChar") == 2
    assert sorted(letters(page.text_in(tile)) for page in pdf.pages for tile in page.tiles) == sorted(names)
