import sqlite3
from contextlib import closing
from pathlib import Path

from crowns_desktop.rules import house_rules, tiles
from crowns_desktop.rules.crowns.catalog import card
from crowns_desktop.rules.offers import intent
from crowns_desktop.session import Session
from tests.helpers import at, contents


def test_a_file_of_the_first_format_opens_with_its_history_and_takes_the_new_things(tmp_path):
    path = tmp_path / "Old.crowns"
    with closing(sqlite3.connect(path)) as old:
        old.executescript(Path(__file__).with_name("format_1.sql").read_text(encoding="utf-8"))
    with Session.open(path) as session:
        assert session.campaign.settings.name == "The Old Road"
        session.undo()
        assert session.campaign.settings.name == "Old"
        (who,), (sack,) = session.campaign.characters, session.campaign.items
        session.do(intent(tiles.add, card("chalk"), who, at(sack, "contents")))
        session.do(intent(house_rules.set_house_rule, "rations", 5))
        played = contents(session.campaign)
    with Session.open(path) as session:
        assert contents(session.campaign) == played
        assert [item.name for item in session.campaign.items_of(sack)] == ["Chalk"]
