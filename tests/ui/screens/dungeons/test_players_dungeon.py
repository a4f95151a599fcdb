"""The explored dungeon, in the players' window."""

from itertools import count

import pytest
from PySide6.QtWidgets import QPushButton, QWidget

from crowns_desktop.engine.dungeons import editing, parts
from crowns_desktop.model.dungeons import Level, Passage
from crowns_desktop.model.values import replace
from crowns_desktop.session import Session
from crowns_desktop.systems.registry import SYSTEMS
from crowns_desktop.views import for_players
from crowns_ui import theme
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.players.steering import Steering
from crowns_ui.screens.players.window import PlayersWindow
from crowns_ui.widgets.maps.dungeon_view import DungeonView
from tests.printing.dungeons.digging import new_level, numbered, pictured, room, two_rooms
from tests.ui.player import settle

BEEN = {"seen": True, "visited": True}


@pytest.fixture
def window_on(themed, qtbot, tmp_path):
    folders, sessions = count(), []
    qtbot.addWidget(parent := QWidget())

    def open_on(dig, system="crowns"):
        (folder := tmp_path / str(next(folders))).mkdir()
        sessions.append(session := Session.create(folder / "Barrow.crowns", system))
        session.do(dig)
        (referees := CampaignController(session, parent)).backup_scheduler.timer.stop()
        (theirs := PlayersWindow(referees, parent)).show()
        settle()
        return theirs

    yield open_on
    for session in sessions:
        session.close()


def explored(play, secrets):
    """A porch and a hall, with a shut door south of the porch, and a dead end east of the hall."""
    level = new_level(play)
    porch = room(play, level, 0, 0, here=True, **BEEN)
    if secrets:
        editing.join(play, porch, room(play, level, -4, 0), "secret-door")
        editing.join(play, porch, room(play, level, 0, -3), "secret-door")
        editing.add_hoard(play, porch, "hidden")
        editing.add_obstacle(play, porch, "trap")
    hall = room(play, level, 8, 0, **BEEN)
    way = play.put(replace(editing.join(play, porch, hall, ""), walked=True))
    crypt = room(play, level, 0, 9 if secrets else 5, height=12 if secrets else 3)
    editing.join(play, porch, crypt, "locked-door" if secrets else "door")
    if secrets:
        editing.add_obstacle(play, way.id, "trap")
        editing.set_door(play, editing.join(play, hall, room(play, level, 14, 0), "").id, "secret-door", (13, 1))
        room(play, level, 8, 3)
        room(play, level, 60, -40)
        editing.add_level(play, play.campaign.get(Level, level).dungeon)
    else:
        play.add(Passage, start=hall, squares=((11, 1), (12, 1)), walked=True)


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_pixel_or_word_betrays_a_secret(window_on, system):
    def scenes(dig):
        theirs = window_on(dig, system)
        view = theirs.findChild(DungeonView)
        assert view.isVisible() and len(view.laid.rooms) == 2
        for showing, label in for_players.choices(theirs.controller.campaign).items():
            theirs.turn_to(showing)
            settle()
            yield label, view.accessibleDescription(), theirs.grab().toImage()

    assert list(scenes(lambda play: explored(play, False))) == list(scenes(lambda play: explored(play, True)))


def test_a_secret_door_appears_when_it_is_found(window_on):
    theirs = window_on(lambda play: explored(play, True))
    session, before = theirs.controller.session, theirs.findChild(DungeonView).grab().toImage()
    passage = parts.passages_of(session.campaign, numbered(session.campaign, 1).id)[0]
    (door,) = parts.obstacles_along(session.campaign, passage)
    session.do(lambda play: play.put(replace(door, secret=False)))
    assert door.id in theirs.findChild(DungeonView).laid.obstacles
    assert theirs.findChild(DungeonView).grab().toImage() != before


@pytest.mark.parametrize("party_in", [0, 1])
def test_a_door_in_a_wall_shared_with_an_unseen_room_is_shown(window_on, party_in):
    def dig(play):
        level = new_level(play)
        editing.join(play, *(room(play, level, 3 * at, 0, here=at == party_in) for at in (0, 1)))

    laid = window_on(dig).findChild(DungeonView).laid
    assert len(laid.rooms) == 1 and list(laid.obstacles.values()) == [3.5 - party_in + 1.5j]


def test_a_published_picture_is_never_shown(window_on):
    theirs = window_on(pictured)
    assert {showing.scene for showing in for_players.choices(theirs.controller.campaign)} == {"party", "rumors"}
    view = theirs.findChild(DungeonView)
    assert not view.isVisible()
    view.show()
    view.show_level(theirs.controller.campaign.in_order(Level)[0].id)
    assert view.laid is None


def test_the_referee_shows_the_dungeon_and_later_a_level_that_was_left(player):
    def steer(*path):
        player.click(next(one for one in player.one(Steering).findChildren(QPushButton) if one.text().endswith("›")))
        player.choose(*path)

    session = player.controller.session
    session.do(two_rooms)
    player.keys("Ctrl+Shift+P")
    player.window.activateWindow()
    view = player.window.workspace.players_window.findChild(DungeonView)
    beside_the_party = view.width()
    steer("The dungeon")
    assert view.width() > beside_the_party
    assert view.grab().toImage().pixelColor(view.pixel_of((0, 0))) == theme.colour("glow")
    session.do(lambda play: play.put(replace(numbered(play.campaign, 1), here=False)))
    assert not view.isVisible()
    steer("Explored levels", "Barrow: Level 1")
    assert view.isVisible() and len(view.laid.rooms) == 1
