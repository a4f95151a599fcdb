import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from crowns_desktop.engine.maps.atlas import has_map, point_of, whereabouts, world_of
from crowns_desktop.model.maps import Caption, Route, Site
from crowns_desktop.printing.maps.furniture import MILE
from crowns_desktop.systems.crowns.place.records import Settlement
from crowns_ui import painting
from crowns_ui.controller.players_controller import PlayersController
from crowns_ui.screens.world.editor import MapEditor
from crowns_ui.screens.world.view import MapView
from tests.systems.crowns.referee.world.maps import lay_small
from tests.ui.player import settle


@pytest.fixture
def referee(player):
    player.controller.act(lay_small)
    player.go_to("World")
    return player


def pixel(referee, point):
    view = referee.one(MapEditor)
    return view.mapTo(referee.window, view.camera.to_pixel(point).toPoint())


def on(referee, key):
    return pixel(referee, referee.one(MapEditor).point_of(key))


def test_an_empty_world_invites_a_drop_which_undo_takes_back(player):
    player.go_to("World")
    assert "No map yet" in player.words()
    player.press("Drop the dice")
    player.set_number("Seed", 7)
    player.press("Let them fall")
    assert world_of(player.controller.campaign).seed == 7
    assert len(player.one(MapEditor).laid.drawings) == len(player.controller.campaign.table(Site))
    player.keys("Ctrl+Z")
    assert not has_map(player.controller.campaign) and "No map yet" in player.words()


def test_a_site_is_clicked_renamed_annotated_and_hidden(referee):
    referee.click(on(referee, "lake"))
    referee.keys("F2")
    referee.type("Blackmere")
    referee.click(referee.named("A secret note of What is known"))
    referee.type("A kelpie", enter=False)
    referee.click(on(referee, "maze"))
    referee.press("Hidden from the players")
    lake, maze = (referee.controller.campaign.get(Site, key) for key in ("lake", "maze"))
    assert (lake.name, lake.secret, lake.hidden, maze.secret, maze.hidden) == ("Blackmere", "A kelpie", False, "", True)
    referee.click(on(referee, "town"))
    referee.fill("Name of Harton", "Newton")
    assert referee.controller.campaign.get(Settlement, "harton").name == "Newton"


def test_a_route_is_clicked_and_edited(referee):
    referee.click(on(referee, "cart"))
    referee.fill("Miles of Cart path", "20")
    referee.press("Water")
    referee.press("Difficult")
    route = referee.controller.campaign.get(Route, "cart")
    assert (route.miles, route.way, route.difficult) == (20, "water", True)


def test_a_site_is_dragged_and_escape_drops_it_back(referee):
    referee.drag(on(referee, "lake"), pixel(referee, (30 + 6j) * MILE))
    assert point_of(referee.controller.campaign.get(Site, "lake")) == pytest.approx(30 + 6j, abs=0.2)
    before = referee.controller.campaign
    referee.hold(on(referee, "maze"))
    referee.window.grab()
    referee.keys("Esc")
    referee.let_go()
    assert referee.controller.campaign is before


def test_the_map_is_zoomed_and_panned_without_being_inked_again(referee, monkeypatch):
    view = referee.one(MapEditor)
    spot = view.camera.to_pixel(view.point_of("lake"))
    buttons, keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    wheel = QWheelEvent(spot, spot, QPoint(), QPoint(0, 480), buttons, keys, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(view, wheel)
    assert not view.camera.fitted and (view.camera.to_pixel(view.point_of("lake")) - spot).manhattanLength() < 1
    settle()
    inked, paint = [], painting.paint_shapes
    monkeypatch.setattr(
        painting, "paint_shapes", lambda painter, shapes: paint(painter, inked.append(shapes) or shapes)
    )
    start = on(referee, "lake") + QPoint(120, 60)
    referee.drag(start, start - QPoint(50, 0))
    referee.keys("Right")
    assert (view.camera.to_pixel(view.point_of("lake")) - spot + QPointF(110, 0)).manhattanLength() < 2
    assert inked and view.laid.shapes not in inked
    referee.press("Fit")
    assert view.camera.fitted


def test_the_keyboard_reaches_everything(referee):
    view = referee.one(MapEditor)
    view.setFocus()
    referee.keys("N", "N")
    assert view.accessibleName().startswith("Map: Large lake")
    referee.keys("Shift+Right", "Shift+Right")
    assert referee.controller.campaign.get(Site, "lake").x == 26
    referee.keys("Return")
    referee.choose("Put the party here")
    assert view.accessibleDescription() == "The party is at Large lake."
    referee.press("Find")
    referee.choose("Routes", "Owl Maze to")
    referee.keys("Del")
    assert list(referee.controller.campaign.table(Route)) == ["cart"] and view.selected == ""


def test_things_are_added_from_the_toolbar_and_where_the_map_is_right_clicked(referee):
    view = referee.one(MapEditor)
    referee.press("Add")
    referee.choose("A landmark")
    referee.pick("Massive tree")
    assert referee.box("Massive tree")
    spot = view.camera.to_pixel((40 + 25j) * MILE).toPoint()
    QApplication.sendEvent(view, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, spot, view.mapToGlobal(spot)))
    referee.choose("Add a label")
    referee.type("The Mirk")
    (caption,) = referee.controller.campaign.in_order(Caption)
    assert point_of(caption) == pytest.approx(40 + 25j, abs=0.2) and view.selected == caption.id


def test_the_marker_moves_along_the_route_as_the_party_travels(referee):
    view = referee.one(MapEditor)
    referee.click(on(referee, "lake"))
    referee.press("Travel here")
    referee.press("Travel 6 miles")
    referee.rolled("5 5", 1)
    assert view.party in view.laid.lines["cart"] and referee.box("Towards Large lake")
    referee.press("Arrive now")
    assert whereabouts(referee.controller.campaign).site.id == "lake" and view.party == view.laid.camps["lake"]


def test_the_players_view_follows_the_desk_and_shows_no_secret(referee, qtbot):
    qtbot.addWidget(view := MapView(PlayersController(referee.controller, referee.controller)))
    view.show()
    assert list(view.laid.lines) == ["cart"]
    referee.window.activateWindow()
    referee.click(on(referee, "path"))
    referee.press("Hidden from the players")
    assert list(view.laid.lines) == ["cart", "path"]
