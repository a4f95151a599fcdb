import pytest
from PySide6.QtWidgets import QApplication

from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.questions import leave_to_chance
from crowns_desktop.systems.crowns.character import followers
from crowns_desktop.systems.crowns.gear import gear, lights
from crowns_desktop.systems.crowns.views import lighting
from crowns_ui import theme


@pytest.fixture
def led(player):
    """Edith's hands are full, Godric has no matches, and Holt bears no torch yet. The horse has no hands."""

    def setup(play):
        play.name = "set up"
        gear.mark_supply(play, player.character("Godric").id, "matches", 3)
        bearer = yield from followers.recruit(play, player.me.id, "torchbearer")
        characters.rename(play, bearer.id, "Holt")
        yield from followers.recruit(play, player.me.id, "horse")

    player.controller.act(setup, leave_to_chance(player.controller.session.chance))
    player.give(player.me.id, "shield")
    return player


def entries():
    return [action.text() for action in QApplication.activePopupWidget().actions()]


def test_a_tile_is_offered_only_to_those_who_can_light_it(led):
    led.click(led.tile("Torches"))
    assert "Light it" not in entries()
    led.choose("Be lit by", "Holt")
    assert (led.item("Torches").place.owner, led.where("Torches")[0]) == (led.character("Holt").id, "hands")
    assert lights.lit_items(led.controller.campaign) == [led.item("Torches")]


def test_the_party_is_offered_just_the_ways_that_are_not_refused(led):
    led.give(led.me.id, "lantern")
    campaign, session = led.controller.campaign, led.controller.session
    offered = list(lighting.for_party(campaign))
    assert [action.label for action in offered] == ["Holt: Torches, from Edith", "Edith: Lantern"]
    assert [session.refusal_of(action.rule) for action in offered] == [None, None]
    for name in ("Edith", "Godric"):
        assert session.refusal_of(intent(lights.light, led.item("Torches").id, led.character(name).id))


@pytest.mark.parametrize("look", ["light", "dark"])
def test_a_lit_tile_glows(player, look):
    def glows():
        picture = player.zone(player.where("Torches")[0]).grab().toImage()
        return any(
            picture.pixelColor(x, y) == theme.colour("flame")
            for x in range(0, picture.width(), 3)
            for y in range(0, picture.height(), 3)
        )

    theme.choose(look)
    try:
        assert not glows()
        player.click(player.tile("Torches"))
        player.choose("Light it")
        assert glows()
    finally:
        theme.choose("")
