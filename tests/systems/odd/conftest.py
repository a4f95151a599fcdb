import pytest

from tests.systems.odd.table import OddGame


@pytest.fixture
def game():
    return OddGame()


@pytest.fixture
def ada(game):
    return game.hero()
