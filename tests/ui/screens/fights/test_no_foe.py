"""A fight whose foes are on the referee's paper."""

import pytest

from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from tests.ui.player import settle


def arm(player, system, name):
    """Someone, alone in a new campaign, with this weapon."""
    player.new_campaign(system)
    controller = player.controller
    controller.act(controller.system.creation.blank_adventurer)
    for key in player.me.attributes:
        controller.act(intent(characters.set_attribute, player.me.id, key, 10))
    cards = (card for group in controller.system.content.catalog(controller.campaign).values() for card in group)
    controller.act(intent(controller.system.add_card, next(card for card in cards if card.name == name), player.me.id))
    settle()


@pytest.mark.parametrize(
    ("system", "weapon", "dice", "end"),
    [
        ("crowns", "Dagger", (4, 5), "hits for 5."),
        ("crowns2", "Longsword", (7,), "hits for 2, at power 7."),
        ("odd", "Saber", (5,), "hits for 5."),
    ],
)
def test_an_attack_is_a_click_on_the_weapon_and_its_dice(newcomer, system, weapon, dice, end):
    arm(newcomer, system, weapon)
    newcomer.click(newcomer.badge(weapon))
    assert "Foe’s" not in newcomer.words()
    newcomer.rolled(*dice)
    assert newcomer.controller.waiting is None
    assert newcomer.log()[0].startswith(f"{newcomer.me.name} {end}")


def test_the_save_to_wound_takes_the_excess(player):
    player.press("Save to wound")
    player.type("3")
    assert "65%" in player.words()
    player.rolled(13)
    assert player.log()[0] == "Edith wounds it. It loses 1 DEF."


def test_a_defense_starts_from_what_the_referee_says(player):
    player.press("Defend")
    player.type("7")
    player.rolled(10)
    assert player.me.tracks["resolve"].value == 3


def test_a_2e_defense_starts_from_the_power_that_the_referee_says(newcomer):
    arm(newcomer, "crowns2", "Longsword")
    newcomer.controller.act(intent(characters.set_track, newcomer.me.id, "resolve", 4, 4))
    newcomer.press("Defend")
    newcomer.type("7")
    newcomer.pick("Parry with Longsword")
    newcomer.rolled(4)
    assert newcomer.me.tracks["resolve"].value == 3


def test_a_2e_stunt_ends_at_what_it_does(newcomer):
    arm(newcomer, "crowns2", "Longsword")
    newcomer.press("Stunt")
    newcomer.choose("Stagger")
    assert newcomer.log()[0].startswith(f"{newcomer.me.name} spends an action on Stagger. ")


def test_an_arcanum_leaves_its_victims_save_to_the_referee(newcomer):
    arm(newcomer, "odd", "Ivory turtle")
    newcomer.press("Arcana")
    newcomer.choose("Ivory turtle")
    assert newcomer.controller.waiting is None
    assert "They save Will" in newcomer.log()[0]


def test_a_spell_ends_at_what_it_does(player):
    player.give(player.me.id, "grimoire-fireball")
    player.drag(player.tile("Fireball"), player.slot("hands", 0, 1))
    player.offer("Cast 3")
    player.rolled("2 4 6")
    assert player.controller.waiting is None
    assert player.log()[0].startswith("Fireball hits for 15")


def test_wear_is_rolled_when_time_passes(player):
    player.click(player.badge("Dagger"))
    player.rolled(4, 5)
    player.keys("Ctrl+T")
    player.rolled(5)
    assert player.item("Dagger").marked == 1
