"""Remake the manual's pictures from the real window: `.venv/bin/python packaging/screenshots.py [FOLDER]`."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageColor, ImageOps
from PySide6.QtCore import QEvent
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.content import library
from crowns_desktop.engine.inventory import moves, tiles
from crowns_desktop.engine.questions import leave_to_chance
from crowns_desktop.model.values import replace
from crowns_desktop.views.sheet import Spells
from crowns_ui import theme
from crowns_ui.app.campaign_window import SAMPLE_NAME
from crowns_ui.app.safety.restore import RestoreDialog
from crowns_ui.app.window import Window
from crowns_ui.controller import tasks
from crowns_ui.controller.preferences import Preferences

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "manual" / "images"
SIZE, SCALE, COLOURS, SEED = (1280, 800), 1.25, 160, 20
Pictures = Iterator[tuple[str, Image.Image]]


def grab(widget: QWidget) -> Image.Image:
    for _ in range(12):  # a layout settles in several passes, and one pass can outlast a single wait
        QTest.qWait(10)
        tasks.wait_for_all()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    shot = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
    return Image.frombytes(
        "RGB", (shot.width(), shot.height()), bytes(shot.constBits()), "raw", "RGB", shot.bytesPerLine()
    )


def reduced(picture: Image.Image) -> Image.Image:
    """With a palette that has the theme's own colours, so that the paper is the same in every picture."""
    exact = [part for colour in ("white", *theme.LIGHT.values()) for part in ImageColor.getrgb(colour)]
    palette = picture.quantize(COLOURS, Image.Quantize.MAXCOVERAGE)
    palette.putpalette([*exact, *(palette.getpalette() or [])])
    return picture.quantize(palette=palette, dither=Image.Dither.NONE)


def playing(window: Window) -> Pictures:
    controller = window.controller
    hero = controller.campaign.adventurers[0].id
    controller.select(hero)
    for item in controller.campaign.items_of(hero):
        if item.entry == "torches":
            controller.act(intent(tiles.click_dot, item.id, 0))
    first, second, third = controller.sheet(hero).stats[:3]
    for stat in (first, second):
        controller.act(stat.actions[0].rule, leave_to_chance(controller.session.chance))
    controller.act(third.actions[0].rule)
    yield "sheet", grab(window)
    controller.cancel()

    window.workspace.add_item()
    yield "inventory", grab(window)
    window.workspace.panel.close_drawer()

    grimoires = next(section for section in controller.sheet(hero).sections if isinstance(section, Spells))
    cast = next(action for action in grimoires.spells[0].actions if action.label == "Cast 2")
    for held in controller.campaign.items_of(hero, "hands"):
        controller.act(intent(moves.drop, held.id))
    book = controller.campaign.items[grimoires.spells[0].item_id]
    controller.act(intent(moves.move, book.id, replace(book.place, zone="hands", x=0, y=0)))
    controller.act(cast.rule)
    if not controller.waiting:
        sys.exit(f"The spell was not cast: {window.toast.text()}")
    yield "magic", grab(window)
    controller.cancel()

    window.workspace.show_by_key("market")
    yield "market", grab(window)


def refereeing(window: Window) -> Pictures:
    for screen in ("overview", "encounter", "dungeon", "world"):
        window.workspace.show_by_key(screen)
        if screen == "encounter":
            QTest.qWait(10_000)  # for the odds
        yield screen, grab(window)


def printing(window: Window) -> Pictures:
    window.workspace.show_print()
    while not (pdf := window.workspace.print_screen.pdf):
        QTest.qWait(50)
    yield "printing", grab(window)

    document = pypdfium2.PdfDocument(pdf)
    pages = [document[at].render(scale=1.3).to_pil() for at in (0, len(document) - 1)]
    left, right = (ImageOps.expand(page, 12, theme.LIGHT["line"]) for page in pages)
    spread = Image.new("RGB", (left.width + right.width - 12, left.height))
    spread.paste(left)
    spread.paste(right, (left.width - 12, 0))
    yield "pages", spread


def making_it_yours(window: Window) -> Pictures:
    controller = window.controller
    window.workspace.show_by_key("house_rules")
    yield "house-rules", grab(window)

    window.workspace.show_by_key("library")
    cards = {card.entry: card for group in controller.system.content.catalog(None).values() for card in group}
    for entry, name in (("dagger", "Bog-iron knife"), ("grimoire-fireball", "Barrow Fire")):
        controller.act(intent(library.create, replace(cards[entry], name=name)))
    yield "homebrew", grab(window)


def backups(window: Window) -> Pictures:
    backup_scheduler = window.controller.backup_scheduler
    backup_scheduler.back_up("playing")
    backup_scheduler.wait()
    dialog = RestoreDialog(window, window.open_path)
    for campaigns in dialog.findChildren(QComboBox):
        campaigns.setItemText(0, SAMPLE_NAME)  # without the temporary folder's path
    dialog.resize(dialog.width(), 420)
    dialog.show()
    yield "backups", grab(dialog)
    dialog.close()


def pictures(window: Window) -> Pictures:
    window.show_welcome()
    window.show()
    yield "welcome", grab(window)
    window.new_campaign(SAMPLE_NAME, sample=True)
    window.controller.session.chance = Random(SEED)
    for chapter in (playing, refereeing, printing, making_it_yours, backups):
        yield from chapter(window)


def main(folder: Path) -> None:
    with TemporaryDirectory() as temporary:
        os.environ.update(QT_QPA_PLATFORM="offscreen", QT_SCALE_FACTOR=str(SCALE), CROWNS_DATA=temporary)
        app = QApplication([])
        theme.follow_desktop(app)
        window = Window(Preferences(Path(temporary), Path(temporary)))
        window.resize(*SIZE)
        try:
            for name, picture in pictures(window):
                reduced(picture).save(folder / f"{name}.png", optimize=True)
        finally:
            window.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else IMAGES)
