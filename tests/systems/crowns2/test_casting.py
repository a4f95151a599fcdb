from itertools import product

import pytest

from crowns_desktop.engine.inventory import tiles
from crowns_desktop.engine.questions import Adjust
from crowns_desktop.systems.crowns2 import casting
from tests.helpers import refused
from tests.systems.crowns2.seekers import Seekers

ANIMA = ("anima Bottle of ink", "anima Deep dark pit")
OBSCURA = ("obscura Lantern", "obscura Bright light")
GREATER = "Darkness (greater)"


@pytest.mark.parametrize(
    ("lor", "faces", "near", "power", "effect", "depleted"),
    [
        (14, (12,), (), 12, "fog", 0),
        (14, (12,), OBSCURA, 2, "thin orb", 0),
        (14, (12,), ANIMA, 22, "usual spell", 0),
        (12, (12,), ANIMA, 34, "twice as large", 0),
        (12, (12, 7), ANIMA, 41, "find the way out", 0),
        (12, (12, 7, 19, 20), ANIMA, 80, "cold damage", 2),
    ],
)
def test_the_authors_castings_of_darkness(lor, faces, near, power, effect, depleted):
    game = Seekers(LOR=lor)
    book = game.add(GREATER)
    game.cast(book, faces, near=near)
    assert f"Power {power}:" in game.told
    assert effect in game.told
    assert (game.item(book).marked, game.resolve) == (depleted, 4)


@pytest.mark.parametrize(
    ("lor", "faces", "carried", "near", "power"),
    [
        (14, (12,), ["Lantern", "Torch"], [], 2),
        (14, (12,), ["Lantern", "Lantern", "Torch", "Torch"], [], 2),
        (14, (12,), ["Lantern"], [], 7),
        (14, (12,), ["Torch"], [], 7),
        (14, (12,), ["Bottle of ink"], ANIMA[1:], 22),
        (12, (12,), ["Bottle of ink"], ANIMA[1:], 34),
        (12, (12, 7), ["Bottle of ink"], ANIMA[1:], 41),
        (12, (12, 7, 19, 20), ["Bottle of ink"], ANIMA[1:], 80),
    ],
)
def test_the_authors_castings_need_no_tick_for_what_is_carried(lor, faces, carried, near, power):
    game = Seekers(LOR=lor)
    for name in carried:
        game.add(name)
    game.cast(game.add(GREATER), faces, near=near)
    assert f"Power {power}:" in game.told


def test_an_allys_lantern_is_near_until_it_is_unticked():
    game = Seekers(LOR=14)
    game.do(game.system.add_card, game.card("Lantern"), game.adventurer("Wulf"))
    game.add("Torch")
    game.cast(book := game.add(GREATER), (12,))
    game.do(casting.cast, book, answers=[Adjust("obscura Lantern", 0), 12])
    assert [line.text[:7] for line in game.log if line.dice] == ["Power 2", "Power 7"]


@pytest.mark.parametrize(
    ("name", "power"),
    [("3 torches", 7), ("Torch (lit)", 7), ("Torches x2", 7), ("Hooded lantern", 7), ("Lantern oil", 12), ("Ink", 17)],
)
def test_a_tile_named_by_hand_counts_as_what_it_is(name, power):
    game = Seekers(LOR=14)
    game.do(tiles.edit, game.add("Other item"), name=name)
    game.cast(game.add(GREATER), (12,))
    assert f"Power {power}:" in game.told


@pytest.mark.parametrize(("past", "damage"), [(1, 1), (2, 4), (3, 9), (4, 16)])
def test_depletions_past_the_charges_deal_their_square_through_armor(past, damage):
    game = Seekers()
    game.type_over("resolve", 20)
    game.add("Plate armor")
    book = game.add(GREATER)
    game.do(tiles.click_dot, book, 2)
    game.cast(book, (20,) * past)
    assert game.resolve == 20 - damage


def test_the_last_charge_is_used_before_the_caster_is_drained_to_a_death_check():
    game = Seekers()
    ring = game.add("Darkness (lesser)")
    game.cast(ring, (11, 11, 11), 20)
    assert (game.item(ring).spent, game.me.status) == (True, "dead")
    assert "takes 4 damage" in game.told


def test_each_critical_adds_lor_except_in_panic():
    game = Seekers()
    book = game.add(GREATER)
    game.cast(book, (10, 10))
    game.type_over("peril", 8)
    game.cast(book, (10, 10))
    assert [line.text[:8] for line in game.log if line.dice] == ["Power 40", "Power 20"]


def test_armor_and_a_carried_anima_are_shown_before_the_roll():
    game = Seekers()
    game.add("Padded armor")
    game.add("Bottle of ink")
    game.rule("armored casting", 7)
    game.cast(game.add(GREATER), (9,))
    assert "Bottle of ink +5, armor (house rule) −7" in game.asked[-1].text
    assert "Power 7:" in game.told


def test_the_odds_of_depletion_and_damage_are_those_of_every_roll():
    game = Seekers(LOR=12)
    game.cast(game.add("Darkness (lesser)"), (1, 1, 1))
    over = [sum(face > 12 for face in faces) for faces in product(range(1, 21), repeat=3)]
    depletes, drains = (round(100 * sum(count > most for count in over) / len(over)) for most in (0, 1))
    assert f"depletes: {depletes}%" in game.asked[-1].text
    assert f"the chance of damage is {drains}%" in game.asked[-1].text


def test_only_a_greater_grimoire_casts_the_inverse():
    game = Seekers()
    game.edit("spells", 0, inverse_band1="A glimmer.", inverse_anima="Noon")
    common, greater = game.add("Darkness (common)"), game.add(GREATER)
    assert "greater grimoire" in refused(game.cast, common, (1,), inverted=True)
    game.cast(greater, (1,), near=["anima Noon"], inverted=True)
    assert "Light at power up to 10. A glimmer." in game.told


def test_a_band_without_text_says_so():
    game = Seekers()
    game.cast(game.add("Light (lesser)"), (5,))
    assert "The table has no effect for this band" in game.told


def test_the_ritual_uses_up_the_components_of_the_grimoires_own_spell():
    game = Seekers()
    book = game.add(GREATER)
    game.edit("spells", 0, components="Soot")
    game.add("Fireflies")
    assert "fully charged" in refused(game.do, casting.ritual, book)
    game.cast(book, (20, 20))
    assert "still needs: Soot" in refused(game.do, casting.ritual, book)
    game.add("Soot")
    game.add("Soot")
    game.do(casting.ritual, book, answers=[3])
    assert (game.item(book).marked, game.pack) == (0, [GREATER, "Fireflies", "Soot"])
    assert "After 3 hours" in game.told


def test_bands_and_charges_follow_house_rules():
    game = Seekers()
    book = game.add(GREATER)
    game.rule("band 1", 4)
    game.rule("greater", 5)
    game.cast(book, (5,))
    assert "Darkness at power 5–20" in game.told
    assert game.item(book).dots == 5
    assert "must be higher" in refused(game.rule, "band 2", 4)
