import pytest
from PySide6.QtWidgets import QAbstractButton

from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.inventory import tiles
from crowns_desktop.model.item import Card
from crowns_desktop.systems.registry import SYSTEMS
from crowns_ui.controller import tasks
from tests.ui.player import settle
from tests.ui.screens.printing.test_printing import finished, recorded


@pytest.fixture(params=SYSTEMS)
def studio(newcomer, request):
    newcomer.new_campaign(request.param)
    controller = newcomer.controller
    controller.act(controller.system.creation.blank_adventurer)
    controller.act(intent(tiles.add, Card(name="Zorb", text="Hums."), newcomer.me.id))
    newcomer.go_to("Print")
    return newcomer


def test_the_offer_fills_the_page_and_the_options_reach_the_paper(studio, qtbot):
    cards = finished(studio, qtbot).pages[-1]
    assert cards.text_in(cards.tiles[-1]) == "Zorb Hums."
    studio.press(f"Fill {70 - len(cards.tiles)} empty slots")
    assert len(finished(studio, qtbot).pages[-1].tiles) == 70
    assert not [button for button in studio.all(QAbstractButton) if button.text().endswith("empty slots")]
    for option in ("By owner", "Gaps", "Crop marks"):
        studio.press(option)
    cards = finished(studio, qtbot).pages[-1]
    assert studio.me.name in cards.text and cards.boxes(5, 0)
    assert cards.tiles[1].left - cards.tiles[0].right == pytest.approx(9, abs=0.01)


def test_images_go_in_a_new_folder_each_time_and_record_nothing(studio, qtbot, tmp_path):
    finished(studio, qtbot)
    (chosen := tmp_path / "table").mkdir()
    for kind, folder in (("SVG", "SVG"), ("SVG", "SVG 2"), ("PNG", "PNG")):
        studio.press("Save images…")
        studio.will_choose_file(chosen)
        studio.choose(f"As {kind}")
        tasks.wait_for_all()
        settle()
        assert {f"Zorb.{kind.lower()}", f"{studio.me.name}.{kind.lower()}"} <= {
            path.name for path in (chosen / f"The Barrow Road {folder}").iterdir()
        }
        assert f"images in The Barrow Road {folder}." in studio.toast
    assert recorded(studio) == []
