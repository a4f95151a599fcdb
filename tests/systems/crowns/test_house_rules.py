import pytest

from crowns_desktop.engine.content.house_rule_edits import set_house_rule
from tests.helpers import refused


def test_shrinking_a_zone_repacks_what_fits_and_puts_the_rest_on_the_ground(game):
    edith = game.adventurer()
    for x, entry in enumerate(("chalk", "net", "wounded")):
        game.give(edith, entry, "pack", x, 1)
    game.do(set_house_rule, "pack columns", 1)
    assert "Wounded" in game.names(edith, "pack")
    assert (len(game.names(edith)), len(game.names(None))) == (2, 1)


def test_a_pack_cannot_shrink_below_its_conditions(game):
    edith = game.adventurer()
    for _ in range(4):
        game.give(edith, "wounded")
    assert "no slot left" in refused(game.do, set_house_rule, "pack rows", 1)


def test_supplies_follow_the_rule_for_old_and_new_adventurers(game):
    edith = game.adventurer()
    game.do(set_house_rule, "rations", 5)
    assert [game.who(who).tracks["rations"].maximum for who in (edith, game.adventurer("Wulf"))] == [5, 5]


def test_only_what_differs_from_the_default_is_kept(game):
    game.do(set_house_rule, "hands", 3)
    assert game.campaign.settings.house_rules == {"hands": 3}
    game.do(set_house_rule, "hands", 2)
    assert game.campaign.settings.house_rules == {}


@pytest.mark.parametrize(("key", "value"), [("hands", 0), ("hands", 5), ("full sack", 3)])
def test_a_rule_keeps_to_its_range(game, key, value):
    assert "can be from" in refused(game.do, set_house_rule, key, value)


def test_the_reference_explains_everything_and_follows_the_house_rules(game):
    game.do(set_house_rule, "panic penalty", 2)
    reference = game.system.views.reference(game.campaign)
    assert all(entry.text for entries in reference.values() for entry in entries)
    assert (len(reference["Feats"]), len(reference["Followers"])) == (36, 9)
    assert next(one.text for one in reference["Conditions"] if one.name == "Panic").startswith(
        "It takes up a pack slot.\n−2 to saves."
    )
