"""A second campaign comes into one that has a map, a fight and a party of its own."""

import pytest

from crowns_desktop.model.maps import WORLD_ID, Route, Site, World
from crowns_desktop.model.tracker import FIGHT
from crowns_desktop.systems.crowns.combat.records import Encounter, Foe
from crowns_desktop.systems.crowns.place.records import Journey, Settlement
from crowns_desktop.systems.crowns.referee.factions.records import Faction, FactionTurn
from tests.exchange.trade import bring, whole
from tests.helpers import Game, contents


def put_all(play, records):
    play.name = "set the scene"
    play.put_all(records)


def campaign_of(name, mapped=True):
    game = Game()
    game.chance.seed(name)
    game.adventurer(name)
    records = [
        Settlement(id=f"{name} town", name=name, here=True),
        Journey(id="journey", miles_from_home=len(name)),
        Encounter(id=FIGHT, name=name),
        Foe(id=f"{name} foe", name=name, encounter=FIGHT),
        Faction(id=f"{name} faction", name=name),
        FactionTurn(id="faction-turn", number=len(name)),
    ]
    if mapped:
        records += (
            Site(id=f"{name} a", name="A", x=5, y=5, settlement=f"{name} town"),
            Site(id=f"{name} b", name="B", x=15, y=5),
            Route(id=f"{name} road", name="Road", start=f"{name} a", end=f"{name} b"),
            World(id=WORLD_ID, name=name, site=f"{name} a"),
        )
    game.do(put_all, records)
    return game


def towns(game):
    return {town.name: town.here for town in game.campaign.in_order(Settlement)}


@pytest.fixture
def theirs():
    return whole(campaign_of("Theirs"))


def test_a_campaign_keeps_its_own_and_says_so(theirs):
    ours = campaign_of("Ours")
    before = ours.campaign
    notes = {note for result, _, note in bring(ours, theirs) if result == "skipped"}
    assert notes >= {f"This campaign keeps its own {part}" for part in ("map", "fight", "faction turn")}
    assert "This campaign’s party stays where it is" in notes
    for kind in (World, Site, Route, Encounter, Foe, Journey, FactionTurn):
        assert ours.campaign.in_order(kind) == before.in_order(kind)
    assert (towns(ours), len(ours.campaign.in_order(Faction))) == ({"Ours": True, "Theirs": False}, 2)
    once = contents(ours.campaign)
    bring(ours, theirs)
    assert contents(ours.campaign) == once


def test_a_campaign_without_a_map_takes_one_but_not_the_party_on_it(theirs):
    bring(ours := campaign_of("Ours", mapped=False), theirs)
    assert [(world.name, world.site) for world in ours.campaign.in_order(World)] == [("Theirs", None)]
    assert towns(ours) == {"Ours": True, "Theirs": False}


def test_a_later_version_of_the_same_map_and_fight_updates_them():
    ours, later = campaign_of("Ours"), campaign_of("Ours")
    later.put(Site(id="new", name="New", x=9, y=9))
    later.put(Foe(id="another", name="Another", encounter=FIGHT))
    bring(ours, whole(later))
    assert contents(ours.campaign) | {"Lineage": {}} == contents(later.campaign) | {"Lineage": {}}
