from itertools import product

import pytest

from crowns_desktop.engine.content import library
from crowns_desktop.model.item import Card
from crowns_desktop.systems.crowns2.character import carrying, recovery
from crowns_desktop.systems.crowns2.combat import attacks as attacks2
from crowns_desktop.systems.crowns2.defaults import FIGHT, NIGHT
from crowns_desktop.systems.odd import gear
from crowns_desktop.systems.odd.combat import attacks as odd_attacks
from tests.helpers import Game
from tests.systems.crowns.fights import question
from tests.systems.homebrew import give, make

SYSTEMS = ("crowns", "crowns2", "odd")


def someone(game):
    return game.do(game.system.creation.blank_adventurer).focus


@pytest.mark.parametrize("system", SYSTEMS)
def test_adopting_twice_changes_nothing(system):
    game = Game(system)
    kinds = ("gear", "weapon", "armor", "condition", "potion", "grimoire", "feat", "coins", "wand")
    bare = [
        Card(name="Thing (2)", kind=kind, damage=damage, width=width, text=text)
        for kind, damage, (width, text) in product(kinds, ("", "d6/d8", "1 def", "2d7"), ((1, "[SUM] harm"), (5, "{")))
    ]
    models = [card for group in library.models(game.system, game.campaign).values() for card in group]
    for card in (*bare, *models):
        once = game.system.content.adopt(card)
        assert game.system.content.adopt(once) == once, card
        assert game.system.views.face(once).title


@pytest.mark.parametrize(
    ("fields", "kind", "damage", "traits"),
    [
        ({"kind": "weapon", "damage": "d6"}, "weapon", "d6", {"type": "light"}),
        ({"kind": "weapon", "width": 2}, "weapon", "d10", {"type": "heavy"}),
        ({"kind": "weapon", "damage": "d6/d8"}, "weapon", "d6", {"type": "light"}),
        ({"kind": "armor", "damage": "1 def"}, "armor", "1 def", {"type": "light-armor"}),
        ({"kind": "grimoire", "text": "Heals [SUM]."}, "grimoire", "", {"effect": "Heals {SUM}"}),
        ({"kind": "condition", "text": "Clear: after a short rest"}, "condition", "", {"clears": "short"}),
        ({"kind": "arcanum"}, "gear", "", {}),
    ],
)
def test_crowns_makes_sense_of_a_bare_card(game, fields, kind, damage, traits):
    card = game.system.content.adopt(Card(name="Thing", **fields))
    assert (card.kind, card.damage, {key: card.traits[key] for key in traits}) == (kind, damage, traits)


def test_a_card_too_large_to_carry_keeps_its_size_on_the_ground(game):
    tile = game.item(give(game, make(game, "Weapon", "Ram", width="5", height="2"), game.adventurer()))
    assert (tile.slots, tile.place.zone) == (10, "ground")


def test_a_duplicate_has_a_name_and_an_entry_of_its_own(game):
    key = make(game, "Item", "Key")
    game.do(library.create, library.table(game.campaign)[key])
    first, second = library.cards(game.campaign)
    assert (first.name, second.name, second.entry) == ("Key", "Key 2", second.id)


def test_crowns_2e_plays_weapons_armor_and_conditions():
    game = Game("crowns2")
    who = someone(game)
    flail = give(game, make(game, "Weapon", "Flail", damage="d10"), who)
    assert carrying.crit_die(game.item(flail)) == 10
    assert "attacks with Flail" in question(game, attacks2.attack, flail).title
    give(game, make(game, "Armor", "Shell", type="Plate"), who)
    assert [armor.key for armor in carrying.armor_worn(game.campaign, who)] == ["plate"]
    dazed = give(game, make(game, "Condition", "Dazed"), who)
    game.do(recovery.for_party, FIGHT)
    assert dazed in game.campaign.items
    game.do(recovery.for_party, NIGHT)
    assert dazed not in game.campaign.items


def test_the_odd_hack_plays_weapons_and_armor():
    game = Game("odd")
    who = someone(game)
    gun = give(game, make(game, "Weapon", "Hand cannon", use="Firearm", damage="2d8"), who)
    assert question(game, odd_attacks.attack, gun).dice == (8, 8)
    give(game, make(game, "Armor", "Shell", armor="2"), who)
    give(game, make(game, "Armor", "Lid", adds="Adds to the rest"), who)
    assert gear.armor_of(game.campaign, game.who(who)) == 3
    imported = game.system.content.adopt(Card(name="Mail", kind="armor", damage="2 def"))
    assert (gear.protection(imported), gear.is_weapon(imported)) == (2, False)
