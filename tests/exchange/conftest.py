import pytest

from tests.exchange.trade import Trader


@pytest.fixture
def trader(tmp_path, capsysbinary):
    return Trader(tmp_path, capsysbinary)
