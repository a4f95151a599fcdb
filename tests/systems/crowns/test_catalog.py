"""The game data, against the tables of Crowns 1.60."""

import pytest

import crowns_resources
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.catalog import card
from crowns_desktop.systems.crowns.character import names
from crowns_desktop.systems.crowns.trade import treasure
from crowns_desktop.systems.crowns.traits import Piece
from crowns_desktop.systems.registry import system_named

PRICE_LIST = """
clay-bottle 1, holy-water 30, blank-book 150, bucket 3, !chain 25, chalk 1, cooking-pots 10, !fishing-gear 20,
grappling-hook 12, hammer-and-nails 5, glass-mirror 150, steel-mirror 10, healing-salve 80, silver-holy-symbol 120,
wood-holy-symbol 4, small-game-traps 3, !master-instrument 400, instrument 12, lockpicks 50, manacles 8, net 12, oil 25,
padlock 20, !rope 25, scroll-and-quill 20, tool 10, lard 5, whistle 1, !pole 2,
improvised-weapon 0, light-weapon 10, !heavy-weapon 40, !polearm 30, sling 2, !bow 40, !crossbow 70,
stones 1, arrows 10, bolts 10, improvised-shield 0, shield 20, light-armor 150, !heavy-armor 400,
noble-clothes 500, winter-cloak 75, travelers-cloak 30, torches 5, lantern 50, sack 3,
horse 100, warhorse 500, saddle 75, saddlebags 30, animal-feed 4, beast-of-burden 30, stabling 3, bunkhouse 2, inn 5,
cart 5, carriage 8, coach 10, armored-coach 40, riverboat 10, sailing-ship 24, large-ship 40
"""
PLAYS_AS = {
    "light-weapon": "dagger hand-axe mace sword",
    "heavy-weapon": "great-axe maul longsword lumber-axe",
    "polearm": "spear glaive halberd",
    "shield": "round-shield kite-shield tower-shield buckler",
    "heavy-armor": "plate-armor chain-armor",
    "tool": "shovel crowbar pickaxe sledgehammer hammer",
    "pole": "lamp-stick crook",
    "light-armor": "lead-apron leather-armor linen-armor cloth-armor fur-armor",
}
SIGNS = """Archon, Champion, Maiden, Saint, Student, Warlord, Eagle, Hound, Ox, Serpent, Swine, Warhorse,
Coronation, Festival, Harvest, Ill-Omen, Prophecy, Sacrifice, Fire, Loom, Pearl, Skull, Tower, Wheel,
Ivy, Juniper, Oak, Water Lily, Wildflower, Willow, Basilisk, Dragon, Kraken, Phoenix, Unicorn, Wyrm"""
LOOKS = """athletic portly scrawny shorter slender taller balding braided cropped curly shaved wild
broken button perfect rosy scarred sneering bright eye narrow spectacles tired wide-set
foreign hooded multiple patchwork stylish war cold heavily lightly raspy soothing strong"""
ODD_NAMES = """Aidan Atol Banning Brogan Bryce Camden Chapman Daegal Dalton Derian Desmond Devon Douglas Earl Edgar
Edmund Edric Edward Elliot Fairfax Felix Fleming Freeman Fugol Garrett Geoffrey Gildas Godric Gordon Graham Grimm Holt
Hrothgar Kendrick Landry Lucian Mann Maxwell Oswald Pendragon Perry Pierce Putnam Ripley Russell Shepard Tovar Wallace
Wright Wulf"""
EVEN_NAMES = """Aislev Anna Ashley Bliss Bodicia Brigette Catarina Cate Catherine Chelsea Clover Courtney Daisy Darlene
Dawn Devona Easter Eda Edith Edme Elda Elswyth Engel Erin Esme Freya Hildi Hilda Ida Julia Juliana Kendra Kim Linni Lora
Loretta Lynn May Meghan Mercy Mildred Odelia Ora Paige Rheda Rowena Shelley Whitney Winter Yirra"""
CARDS = [entry for group in catalog.groups().values() for entry in group]


def test_every_price_and_size_is_the_books():
    rows = [row.split() for row in PRICE_LIST.split(",")]
    book = {entry.lstrip("!"): (int(price), 2 if entry[0] == "!" else 1) for entry, price in rows}
    book |= {"lockable-cache": (40, 6), "open-cache": (30, 6)}
    book |= {entry: book[plain] for plain, entries in PLAYS_AS.items() for entry in entries.split()}
    assert {c.entry: (c.price, c.slots) for c in CARDS if c.price is not None} == book


def test_a_named_variety_plays_as_the_plain_item():
    for plain, entries in PLAYS_AS.items():
        for entry in entries.split():
            assert {getattr(card(entry), f) == getattr(card(plain), f) for f in ("kind", "damage", "traits")} == {True}


def test_weapons_deal_the_books_damage():
    weapons = ("improvised-weapon", "light-weapon", "heavy-weapon", "polearm", "sling", "bow", "crossbow")
    assert [card(entry).damage for entry in weapons] == ["d6", "d6", "d10", "d10", "d6", "d8", "d8"]


def test_carried_things_have_three_dots_but_for_caches_and_the_improvised_shield():
    carried = (c for c in CARDS if c.kind not in ("animal", "lodging", "transport", "condition"))
    odd = {c.entry: c.dots for c in carried if c.dots != 3}
    assert odd == {"improvised-shield": 1, "lockable-cache": 0, "open-cache": 0, "sack": 0}


def test_transport_carries_the_books_numbers():
    assert [c.traits["places"] for c in catalog.groups()["transport"]] == [4, 8, 12, 10, 12, 12, 0]


@pytest.mark.parametrize(
    ("group", "book"),
    [
        (
            "grimoires",
            "Fireball Lightning Missiles Freeze Heal Grow Restore Light "
            "Understand Grease Invisibility Knock Fear Darkness Command Raise",
        ),
        (
            "potions",
            "Healing Reinvigoration Restoration Heroism Stoneskin Steelskin Glowing Nightvision "
            "Dexterity Focus Strength Intellect Lightstep Quickness Weaponskill Dispelling",
        ),
    ],
)
def test_the_d44_tables_are_in_the_books_order(group, book):
    assert [c.name for c in catalog.groups()[group]] == book.split()


def test_the_nine_conditions_say_when_they_clear():
    assert {c.name: c.text for c in catalog.groups()["conditions"]} == {
        "Wounded": "Clears: full rest, salve or cooking.",
        "Panic": "Clears: short rest.",
        "Peril": "Clears: long rest.",
        "Exhausted": "Clears: full rest, a watch of sleep.",
        "Starving": "Clears: full rest, a meal.",
        "Crazed": "Clears: full rest.",
        "Injured": "Clears: full rest.",
        "Frozen": "Moving is a main action. Clears: short rest.",
        "Unhinged": "Save WIL at −2. Never clears.",
    }


def test_our_defaults_are_not_passed_off_as_the_books():
    face = system_named("crowns").views.face
    assert {c.name for c in catalog.groups()["conditions"] if "default" not in face(c).explained} == {
        "Frozen",
        "Unhinged",
    }


def test_a_grimoires_rule_spells_out_its_formulas():
    rule = system_named("crowns").views.face(card("grimoire-lightning")).rule.splitlines()
    assert rule[0].startswith("SUM × DICE damage")
    assert rule[1].startswith("Near a storm or a coil: SUM × (DICE + HIGH) damage")
    assert [line.split(":")[0] for line in rule[2:]] == ["Miscast", "Recharge"]


def test_the_d66_tables_are_in_the_books_order():
    assert [sign for sign, _ in names.people()["signs"]] == [sign.strip() for sign in SIGNS.split(",")]
    assert [look.split()[0] for look in names.people()["looks"]] == LOOKS.split()


def test_the_names_alternate_between_the_books_two_lists():
    assert names.people()["names"][0::2] == ODD_NAMES.split()
    assert names.people()["names"][1::2] == EVEN_NAMES.split()


def test_every_card_has_its_own_entry_name_text_and_drawing():
    assert len({c.entry for c in CARDS}) == len({c.name for c in CARDS}) == len({c.art for c in CARDS}) == len(CARDS)
    assert all(c.text for c in CARDS)
    assert {c.art for c in (*CARDS, catalog.CROWNS)} <= crowns_resources.art_names()


def test_each_work_of_art_is_drawn_as_what_it_is():
    works = (name for tier in catalog.treasure()["art"] for name in tier)
    drawn = {treasure.card_of("art", [Piece(name=name, value=25)]).art for name in works}
    shown = "idol banner vestments ring necklace dishes goblet crown breastplate casket"
    assert drawn == set(shown.split())
