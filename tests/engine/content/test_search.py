import pytest

from crowns_desktop.engine.content.search import best_first, find_cards


def found(game, typed):
    return [card.name for _, card in find_cards(game.system.content.catalog(None), typed)]


@pytest.mark.parametrize(
    ("typed", "first"),
    [("shield", "Shield"), ("travelers", "Traveler’s cloak"), ("ARMOR heav", "Heavy armor"), ("daggers", "Dagger")],
)
def test_the_best_match_comes_first(game, typed, first):
    assert found(game, typed)[0] == first


def test_a_groups_name_finds_its_cards(game):
    assert found(game, "potions")[:16] == [card.name for card in game.system.content.catalog(None)["Potions"]]


def test_no_words_find_everything_and_unknown_words_nothing(game):
    assert found(game, " ") == [card.name for cards in game.system.content.catalog(None).values() for card in cards]
    assert found(game, "bazooka") == []


NAMES = [
    "Plate armour",
    "Heavy armor",
    "Warhorse",
    "Horse",
    "House",
    "Łuk",
    "Épée",
    "Lantern",
    "Меч",
    "Key 12",
    "Key 13",
]


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("luk", ["Łuk"]),
        ("EPEE", ["Épée"]),
        ("e\u0301pe\u0301e", ["Épée"]),
        ("меч", ["Меч"]),
        ("horse", ["Horse", "Warhorse"]),
        ("armour", ["Plate armour", "Heavy armor"]),
        ("heavy armour", ["Heavy armor"]),
        ("lantren", ["Lantern"]),
        ("lnate", ["Lantern"]),
        ("key 12", ["Key 12"]),
        ("key 14", []),
    ],
)
def test_accents_spelling_and_part_of_a_word_are_forgiven(typed, names):
    assert best_first(NAMES, typed, lambda name: (name,)) == names


def test_a_name_comes_before_a_text_and_a_slip_comes_last():
    things = [("Danger", ""), ("Sheath", "Holds a dagger"), ("Boot dagger", ""), ("Dagger", ""), ("Map", "Danger!")]
    assert [name for name, _ in best_first(things, "dagger", tuple)] == ["Dagger", "Boot dagger", "Sheath", "Danger"]
