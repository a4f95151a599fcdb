import os

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if os.name == "nt":  # where an offscreen Qt finds no fonts by itself
    os.environ["QT_QPA_FONTDIR"] = os.environ["WINDIR"] + r"\Fonts"

from random import Random

import pytest
from hypothesis import settings

from crowns_desktop.session import Session
from tests.helpers import Game

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """No test reaches the backups or the error log of whoever runs it."""
    monkeypatch.setenv("CROWNS_DATA", str(folder := tmp_path_factory.mktemp("data")))
    return folder


@pytest.fixture
def game():
    return Game()


@pytest.fixture
def session(tmp_path):
    with Session.create(tmp_path / "The Barrow Road.crowns", chance=Random(7)) as opened:
        yield opened
