"""What the players may know of a campaign."""

import pytest

from crowns_desktop.engine.maps.atlas import atlas_of, whereabouts
from crowns_desktop.engine.secrets.known import known_to_players
from crowns_desktop.model.campaign import Campaign, Settings
from crowns_desktop.model.character import Character
from crowns_desktop.model.chart import Chart
from crowns_desktop.model.item import Homebrew, Item, Place
from crowns_desktop.model.maps import WORLD_ID, Route, Site, World
from crowns_desktop.model.referee_record import references
from crowns_desktop.model.values import replace
from crowns_desktop.systems.registry import SYSTEMS
from tests.helpers import Game
from tests.secrets.planting import MARKER, SECRET_CHARTS, SECRET_STATE, planted, with_secrets


def known(game):
    return known_to_players(game.campaign, game.system)


@pytest.mark.parametrize("system", SYSTEMS)
def test_campaigns_that_differ_in_every_secret_are_the_same_to_the_players(system):
    (one, _), (other, _) = with_secrets(system, 0), with_secrets(system, 1)
    assert one.campaign.records() != other.campaign.records()
    assert known(one).records() == known(other).records()
    assert [record for record in known(one).records().values() if MARKER in repr(record)] == []


def test_what_they_know_refers_to_nothing_else_and_has_no_more_to_lose():
    game, _ = with_secrets("crowns")
    theirs = known(game)
    for record in theirs.referee_records():
        assert all(theirs.has_id(key) for field in references(type(record)) if (key := getattr(record, field)))
    assert known_to_players(theirs, game.system).records() == theirs.records()


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_nothing_is_lost_of_a_character_their_tiles_or_the_rules(system):
    """A new field or table fails here until the product names it as public, or `planting` as secret."""

    def state(stored):
        return {name: 1 for name in stored.model.model_fields if name not in SECRET_STATE}

    records = [
        planted(Settings, {"id": "campaign", "extras": state(system.schema.campaign_state)}, 0),
        planted(Character, {"id": "edith", "extras": state(system.schema.character_state)}, 0),
        planted(Item, {"id": "tile", "entry": "card", "place": Place(owner="edith", zone="pack")}, 0),
        planted(Homebrew, {"id": "card"}, 0),
        *(planted(Chart, {"id": key}, 0) for key in system.content.charts() if key not in SECRET_CHARTS),
    ]
    campaign = Campaign.of(records)
    assert campaign.is_referees
    assert known_to_players(campaign, system).records() == campaign.records()


def test_a_players_library_and_tables_are_their_own():
    game = Game("odd")
    game.put(replace(game.campaign.settings, role="player"))
    game.put(Homebrew(id="card", name="Hooked pole"))
    game.put(Chart(id="arcana", rows=game.system.content.charts()["arcana"].defaults[:1]))
    assert known(game).records() == game.campaign.records()


@pytest.mark.parametrize(("route", "covered", "at"), [(None, 0, 30 + 10j), ("way", 3, 20 + 10j)])
def test_the_party_knows_where_it_stands_but_not_what_is_there(game, route, covered, at):
    game.put(Site(id="lake", name="Lake", x=10, y=10))
    game.put(Site(id="cave", name="Dragon cave", x=30, y=10, hidden=True))
    game.put(Route(id="way", name="Way", start="cave", end="lake", miles=6))
    game.put(World(id=WORLD_ID, site="cave", route=route, covered=covered))
    atlas = atlas_of(known(game))
    assert (whereabouts(known(game)).at, [site.title for site in atlas.sites], atlas.routes) == (at, ["Lake"], ())
    assert "Dragon" not in repr(known(game).records())
