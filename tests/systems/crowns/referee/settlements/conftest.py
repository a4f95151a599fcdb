import pytest


@pytest.fixture
def edith(game):
    return game.adventurer(coins=100)
