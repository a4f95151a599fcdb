"""Remake the pictures in docs/ from the real window: `.venv/bin/python packaging/screenshots.py`."""

import os
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from crowns_desktop.model.item import Place
from crowns_desktop.rules import characters, moves, tiles
from crowns_desktop.rules.offers import intent
from crowns_desktop.rules.questions import leave_to_chance
from crowns_ui import theme
from crowns_ui.creation import ways
from crowns_ui.desk import Desk
from crowns_ui.preferences import Preferences
from crowns_ui.window import Window

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SEED = 20


def set_the_scene(desk: Desk) -> None:
    desk.session.chance = Random(SEED)
    cards = {card.entry: card for group in desk.system.catalog().values() for card in group}
    for _ in range(3):
        ways.roll(desk)
    hero = next(member.leader for member in desk.campaign.party() if member.leader)
    desk.select(hero)
    for entry in ("grimoire-fireball", "wounded", "potion-healing"):
        desk.act(intent(tiles.add, cards[entry], hero))
    desk.act(intent(tiles.add, cards["rope"], hero, Place()))
    desk.act(intent(characters.set_xp, hero, 740))
    desk.act(intent(characters.set_notes, hero, "Owes the abbey 50 crowns."))
    desk.act(intent(characters.click_counter, hero, "rations", 1))
    for item in desk.campaign.items_of(hero):
        if item.entry == "torches":
            desk.act(intent(moves.give, item.id, desk.campaign.followers_of(hero)[0].id))
        if item.entry in ("torches", "grimoire-fireball"):
            desk.act(intent(tiles.click_dot, item.id, 0))
    desk.act(
        desk.system.offers(desk.campaign, desk.campaign.character(hero))[0].rule, leave_to_chance(desk.session.chance)
    )
    for stat in desk.sheet(hero).stats[:2]:
        desk.act(stat.offers[0].rule, leave_to_chance(desk.session.chance))
    desk.act(desk.system.item_offers(desk.campaign, desk.campaign.items_of(hero, "hands")[0])[0].rule)


def main() -> None:
    os.environ.update(QT_QPA_PLATFORM="offscreen", QT_SCALE_FACTOR="1.5")
    app = QApplication([])
    theme.follow_desktop(app)
    with TemporaryDirectory() as folder:
        window = Window(Preferences(Path(folder), Path(folder)))
        window.resize(1366, 860)
        window.new_campaign("The Barrow Road")
        window.show()
        set_the_scene(window.desk)
        window.toast.hide()
        for _ in range(9):
            app.processEvents()
        window.grab().save(str(IMAGES / "sheet.png"))
        window.close()


if __name__ == "__main__":
    main()
