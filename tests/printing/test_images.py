import io
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageFilter
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from crowns_desktop.cli import main
from crowns_desktop.model.item import Card
from crowns_desktop.printing.document import render
from crowns_desktop.printing.images.files import write_images
from crowns_desktop.printing.job import PrintJob
from crowns_desktop.systems.registry import SYSTEMS
from tests.helpers import Game
from tests.printing.pdfs import drop

SVG = "{http://www.w3.org/2000/svg}"
pytestmark = pytest.mark.usefixtures("qapp")


def saved(game, folder, kind, **options):
    job = PrintJob(**options)
    write_images(folder, render(game.campaign, game.system, job, None).pieces, kind, job.colour)
    return sorted(path.name for path in folder.iterdir())


def words(path):
    return [text.text for text in ElementTree.parse(path).iter(f"{SVG}text")]


def painted_without_fonts(path, size):
    tree = ElementTree.parse(path)
    for text in tree.iter(f"{SVG}text"):
        text.text = ""
    image = QImage(*size, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    ElementTree.register_namespace("", SVG[1:-1])
    ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")
    with QPainter(image) as painter:
        QSvgRenderer(ElementTree.tostring(tree.getroot())).render(painter)
    return Image.frombytes("RGBA", size, bytes(image.constBits()))


def unlike(one, other):
    """The most that two pictures differ anywhere, of 255, once blurred enough to forgive kerning."""
    on_white = (Image.alpha_composite(Image.new("RGBA", one.size, "white"), image) for image in (one, other))
    blurred = (image.convert("L").reduce(6).filter(ImageFilter.BoxBlur(3)) for image in on_white)
    return ImageChops.difference(*blurred).getextrema()[1]


def test_each_different_card_and_sheet_is_a_png_at_300_to_the_inch(game, tmp_path):
    who = game.adventurer()
    for entry in ("maul", "dagger", "dagger"):
        game.give(who, entry)
    assert saved(game, tmp_path, "png", paper="letter") == ["Dagger.png", "Edith.png", "Maul.png"]
    dagger, sheet, maul = (Image.open(path) for path in sorted(tmp_path.iterdir()))
    assert (dagger.size, maul.size, sheet.size) == ((300, 300), (300, 600), (2550, 3300))
    assert dagger.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert (dagger.getpixel((0, 0))[3], dagger.getpixel((150, 60)), sheet.getpixel((0, 0))) == (0, *[(255,) * 4] * 2)


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_svg_looks_like_the_png_with_no_font_at_all(system, tmp_path):
    game = Game(system)
    game.do(game.system.creation.blank_adventurer)
    drop(
        game, [Card(name="Maul", kind="weapon", art="maul", width=2, damage="d10"), Card(name="Zorb", text="It hums.")]
    )
    saved(game, tmp_path, "png", colour=True)
    saved(game, tmp_path, "svg", colour=True)
    pngs = list(tmp_path.glob("*.png"))
    assert len(pngs) >= 3
    for path in pngs:
        png = Image.open(path)
        assert unlike(png, painted_without_fonts(path.with_suffix(".svg"), png.size)) < 45, path.name


def test_users_text_stays_text_in_an_svg_and_in_its_name(game, tmp_path):
    names = ["<b>&amp;</b>", "../../up", "CON", "???", "Key", "KEY", "é" * 70]
    drop(game, [Card(name=name, caption="]]><x/>") for name in names])
    files = saved(game, tmp_path / "out", "svg")
    assert files == sorted(f"{stem}.svg" for stem in ("b &amp;  b", "up", "_CON", "Card", "Key", "KEY 2", "é" * 60))
    assert [path.name for path in tmp_path.iterdir()] == ["out"]
    assert words(tmp_path / "out" / "b &amp;  b.svg") == ["<b>&amp;</b>", "]]><x/>"]


def test_owners_and_backs_are_in_the_names(game, tmp_path):
    game.give(game.adventurer(), "dagger")
    files = saved(game, tmp_path, "svg", what="cards", by_owner=True, backs=True, blank_cards=3)
    assert files == ["Blank.svg", "Edith - Dagger (back).svg", "Edith - Dagger.svg"]
    assert "thrown" in " ".join(words(tmp_path / files[1]))


def test_a_fillable_sheet_shows_its_values_and_nothing_hidden(game, tmp_path):
    game.adventurer(coins=77)
    saved(game, tmp_path, "svg", fillable=True)
    assert "77" in words(tmp_path / "Edith.svg") and max(map(len, words(tmp_path / "Edith.svg"))) < 250


def test_the_users_picture_is_inside_the_svg(game, tmp_path):
    Image.new("RGB", (16, 16), "red").save(jpeg := io.BytesIO(), "JPEG")
    drop(game, [Card(name="Banner", picture="a" * 64)])
    pieces = render(game.campaign, game.system, PrintJob(), lambda digest: jpeg.getvalue()).pieces
    for colour, expected in ((True, (255, 0, 0)), (False, (76, 76, 76))):
        write_images(tmp_path, pieces, "svg", colour)
        middle = painted_without_fonts(tmp_path / "Banner.svg", (72, 72)).getpixel((36, 44))
        assert middle[:3] == pytest.approx(expected, abs=3)


def test_an_unidentified_tile_is_named_only_by_what_it_shows(game, tmp_path):
    item = game.item(game.give(game.adventurer(), "grimoire-fireball"))
    game.put(item.with_fields({"traits": {**item.traits, "unidentified": True}}))
    assert "Grimoire.svg" in saved(game, tmp_path, "svg", backs=True, spells="theirs")
    assert [
        path for path in tmp_path.iterdir() if b"fireball" in (path.name.encode() + path.read_bytes()).lower()
    ] == []


def test_the_command_writes_a_folder_and_says_when_it_cannot(tmp_path, capsys):
    campaign = str(tmp_path / "a.crowns")
    assert main(["new", campaign]) == 0

    def run(output, *flags):
        return main(["print", campaign, "-o", str(tmp_path / output), "--card", "Dagger", *flags])

    assert run("out", "--images", "SVG") == run("out", "--images", "png") == 0
    assert {"Dagger.png", "Dagger.svg"} <= {path.name for path in (tmp_path / "out").iterdir()}
    for output, flags, why in (
        ("cards.png", (), "Use --images png"),
        ("a.crowns", ("--images", "png"), "is a file"),
        ("no/such", ("--images", "png"), "Could not make the folder"),
    ):
        assert run(output, *flags) == 1 and why in capsys.readouterr().err
