from contextlib import suppress
from random import Random

import pytest

from crowns_desktop.engine import record_edits
from crowns_desktop.engine.maps import editing
from crowns_desktop.engine.maps.atlas import atlas_of, name_of, point_of
from crowns_desktop.engine.procedure import Procedure
from crowns_desktop.engine.questions import OK, Adjust, Typed
from crowns_desktop.model.maps import Caption, Route, Site, World
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import checked, replace
from crowns_desktop.systems.crowns.place.records import Settlement
from crowns_desktop.systems.crowns.referee.world import sites
from crowns_desktop.systems.crowns.views.world.world_page import page
from tests.helpers import refused, ways_to_answer
from tests.systems.crowns.referee.world.maps import change, lay_small


@pytest.fixture
def game(game):
    game.do(lay_small)
    return game


def added(game, rule, *args, answers=()):
    _, key = game.do(rule, *args, answers=answers).screen
    return editing.feature(game.campaign, key)


def test_a_moved_sites_routes_follow_unless_their_miles_were_typed(game):
    change(game, Route, "path", miles=30)
    game.do(editing.move, "lake", 20 + 10j)
    assert [route.miles for route in game.campaign.in_order(Route)] == [10, 30]
    game.do(editing.move, "lake", -50 + 500j)
    assert point_of(game.campaign.get(Site, "lake")) == 1.5 + 29.5j


def test_a_settlement_and_its_site_share_one_name(game):
    game.do(next(page(game.campaign, "town").boxes()).rename.to("Newton"))
    assert game.campaign.get(Settlement, "harton").name == atlas_of(game.campaign).sites[0].title == "Newton"
    game.do(record_edits.delete, Settlement, "harton")
    assert name_of(game.campaign, game.campaign.get(Site, "town")) == "Abandoned village"


def test_a_site_taken_off_the_map_leaves_its_settlement_to_be_placed_again(game):
    game.do(editing.erase, "town")
    assert list(game.campaign.table(Route)) == ["path"]
    site = added(game, sites.add_settlement, 5 + 5j, answers=["harton"])
    assert (name_of(game.campaign, site), point_of(site)) == ("Harton", 5 + 5j)


def test_sites_routes_and_labels_are_added_by_hand(game):
    castle = added(game, sites.add_landmark, answers=["12"])
    assert (castle.name, castle.dice) == ("Decrepit castle", (12,))
    assert all(abs(point_of(castle) - point_of(game.campaign.get(Site, key))) > 6 for key in ("town", "lake", "maze"))
    assert added(game, sites.add_route, castle.id, answers=["town"]).name == "Pilgrimage trail"
    lake = added(game, sites.add_landmark, answers=["4"])
    assert lake.name != lake.about == "Large lake"
    delve = added(game, sites.add_complex, answers=[Adjust("third", 2), OK])
    assert delve.about == "Eldritch ruins, undead activity"
    assert added(game, sites.add_route, delve.id, answers=["maze"]).name == "Unsuitable path"
    town = added(game, sites.add_settlement, answers=["new 2"])
    assert game.campaign.get(Settlement, town.settlement).size == 2
    assert added(game, editing.write_caption, answers=[Typed("The Mirk")]).name == "The Mirk"


def test_a_route_takes_another_kind_and_a_site_another_landmark(game):
    game.do(sites.change_route_kind, "cart", answers=["20/20"])
    game.do(sites.redraw, "maze", answers=["40"])
    route, site = game.campaign.get(Route, "cart"), game.campaign.get(Site, "maze")
    assert (route.name, route.way, site.name, site.art) == ("Rushing rapids", "water", "Owl Maze", "map-hot-springs")


def test_impossible_records_are_refused(game):
    assert "two different sites" in refused(replace, game.campaign.get(Route, "cart"), end="town")
    assert refused(replace, game.campaign.get(Site, "lake"), x=float("nan"))
    assert "must have the id" in refused(checked, World, id="another")


def test_whatever_is_offered_on_any_selection_runs_or_refuses(game):
    chance = Random(4)
    game.adventurer()
    for _ in range(250):
        keys = ["", "@3.0,4.0", *(key for kind in (Site, Route, Caption) for key in game.campaign.table(kind))]
        rule = chance.choice(list(page(game.campaign, chance.choice(keys)).rules()))
        procedure = Procedure(rule, chance.getrandbits(64), lambda asked: chance.choice(ways_to_answer(asked, chance)))
        with suppress(Refusal):
            play = procedure.run(game.campaign, game.system).play
            assert play.name
            game.campaign = play.campaign
