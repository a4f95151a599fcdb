import pytest

from crowns_desktop.engine.content.search import find_cards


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
