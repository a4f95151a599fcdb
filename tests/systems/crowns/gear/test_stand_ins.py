"""An unidentified tile, as it reaches a player's campaign."""

from contextlib import suppress

import pytest

from crowns_desktop.model.item import Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.gear import enchanting, gear, stand_ins
from crowns_desktop.systems.crowns.magic import potions
from crowns_desktop.systems.crowns.referee.settlements import selling
from crowns_desktop.systems.crowns.trade import temple
from crowns_desktop.systems.crowns.traits import with_traits
from crowns_desktop.systems.crowns.views.faces import face
from tests.exchange.trade import bring, one
from tests.helpers import Game, refused


def unknown(entry, make="", **fields):
    item = Item(**catalog.card(entry).front() | fields, id="tile")
    return with_traits(enchanting.made_as(item, make), unidentified=True)


def sent(entry, make=""):
    """A player's game, their adventurer, and the tile."""
    referee, player = Game(), Game()
    who = referee.adventurer(coins=100)
    tile = referee.give(who, entry, traits=unknown(entry, make).traits)
    player.put(replace(player.campaign.settings, role="player"))
    bring(player, one(referee, who))
    return player, who, tile


@pytest.mark.parametrize("group", ["potions", "grimoires"])
def test_nothing_tells_two_of_a_kind_apart(group):
    assert len({stand_ins.as_shown(unknown(card.entry)).model_dump_json() for card in catalog.groups()[group]}) == 1


def test_nothing_tells_two_kinds_of_magic_apart():
    makes = [make for make in gear.fitting_makes(catalog.card("sword")) if gear.makes()[make].magic]
    assert len(makes) > 1
    assert len({stand_ins.as_shown(unknown("sword", make)).model_dump_json() for make in makes}) == 1


def test_a_name_or_a_text_that_would_tell_the_magic_gives_way_to_the_books():
    shown = face(unknown("sword", "vampiric", name="Vampiric blade", text="It drinks blood."))
    assert (shown.title, shown.tone, "blood" in shown.rule) == ("Sword", "arcane", False)
    assert face(unknown("sword", "vampiric", name="Black blade")).title == "Black blade"


@pytest.mark.parametrize(
    ("entry", "make"), [("potion-healing", ""), ("grimoire-fear", ""), ("bow", "elven"), ("shield", "dwarven")]
)
def test_it_looks_the_same_on_both_sides_and_nothing_offered_on_it_crashes(entry, make):
    player, _, tile = sent(entry, make)
    assert face(player.item(tile)) == face(unknown(entry, make))
    start, actions = player.campaign, player.system.views.item_actions(player.campaign, player.item(tile))
    assert actions
    for action in actions:
        player.campaign = start
        with suppress(Refusal):
            player.by_chance(action.rule)
        assert stand_ins.is_stand_in(player.item(tile))


def test_only_the_referee_knows_what_it_is():
    player, who, tile = sent("potion-healing")
    for rule in ((potions.drink, tile), (enchanting.identify, tile), (temple.identify_at_temple, tile, who)):
        assert "only your referee knows what it is" in refused(player.do, *rule)
    assert (player.item(tile).marked, player.who(who).coins) == (0, 100)


def test_a_weapon_whose_worth_is_unknown_is_not_sold_for_nothing():
    player, who, tile = sent("sword", "vorpal")
    assert gear.is_magic(player.item(tile))
    assert "only your referee knows what it is" in refused(player.do, selling.sell, tile, who)


def test_a_tiles_past_gives_it_away_only_if_it_showed_the_same_magic():
    now, plain = unknown("sword", "vorpal"), Item(**catalog.card("sword").front(), id="tile")
    assert stand_ins.gives_away(enchanting.made_as(plain, "vorpal"), now)
    assert not stand_ins.gives_away(plain, now)
