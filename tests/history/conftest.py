from random import Random

import pytest

from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.inventory import tiles
from crowns_desktop.history.telling import Filter
from crowns_desktop.session import Session
from crowns_desktop.systems.crowns.catalog import card


class Table:
    """Edith and Godric, in a campaign on disk."""

    def __init__(self, session):
        self.session = session
        self.edith, self.godric = self._adventurer("Edith"), self._adventurer("Godric")

    def _adventurer(self, name):
        who = self.session.do(self.session.system.creation.blank_adventurer).focus
        self.do(characters.rename, who, name)
        self.do(characters.set_track, who, self.session.system.views.health_track, 6, 6)
        return who

    def do(self, rule, *args, **kwargs):
        """Gives the step's id."""
        self.session.do(intent(rule, *args, **kwargs))
        return self.session.file.to_undo.id

    def give(self, who, entry, place=None):
        known = set(self.session.campaign.items)
        self.do(tiles.add, card(entry), who, place)
        (new,) = self.session.campaign.items.keys() - known
        return new

    @property
    def campaign(self):
        return self.session.campaign

    @property
    def her(self):
        return self.campaign.character(self.edith)

    def told(self, **wanted):
        return list(filter(None, self.session.chronicle().steps(Filter(**wanted))))

    @property
    def last(self):
        return self.told()[0].changes


@pytest.fixture
def system():
    return "crowns"


@pytest.fixture
def table(tmp_path, system):
    with Session.create(tmp_path / "Past.crowns", system, Random(1)) as session:
        yield Table(session)
