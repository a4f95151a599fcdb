import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import crowns_resources
from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.maps.atlas import name_of, whereabouts, world_of
from crowns_desktop.engine.maps.geometry import cross
from crowns_desktop.engine.questions import OK, Adjust
from crowns_desktop.model.maps import Route, Site
from crowns_desktop.systems.crowns.place.records import Holding, Settlement
from crowns_desktop.systems.crowns.referee.settlements import towns
from crowns_desktop.systems.crowns.referee.world import drop
from crowns_desktop.systems.crowns.referee.world.tables import describe_complex, route_kind, tables
from crowns_desktop.systems.crowns.trade import services
from tests.helpers import contents
from tests.systems.crowns.referee.world.maps import change, check_promises, dropped


def likeness(campaign):
    sites = [(name_of(campaign, site), site.x, site.y, site.dice) for site in campaign.in_order(Site)]
    return sites, [(route.name, route.miles, route.hidden) for route in campaign.in_order(Route)]


@example(659, 14)
@given(st.integers(1, drop.MAX_SEED), st.integers(7, drop.LARGEST_HANDFUL))
def test_every_map_keeps_the_books_promises(seed, dice):
    check_promises(dropped(seed, dice).campaign, dice)


def test_lines_cross_only_where_they_pass_through_each_other():
    assert cross((0, 2 + 2j), (2, 2j))
    assert not cross((0, 2 + 2j), (0, 2j)) and not cross((0, 2), (1 + 1j, 1 + 3j))


def test_over_many_maps_a_third_of_routes_hide_and_coins_land_everywhere():
    maps = [dropped(seed).campaign for seed in range(1, 41)]
    routes = [route for campaign in maps for route in campaign.in_order(Route)]
    assert 0.28 < sum(route.hidden for route in routes) / len(routes) < 0.39
    assert {len(campaign.table(Settlement)) for campaign in maps} == {2, 3, 4, 5}
    under_coins = {min(2, len(site.dice)) for campaign in maps for site in campaign.in_order(Site) if site.settlement}
    assert under_coins == {0, 1, 2}


def test_the_referee_picks_the_handful_and_the_seed(game):
    game.do(drop.drop, 20, 5)
    game.do(drop.ask_and_drop, answers=[Adjust("dice", 9), Adjust("seed", 77), OK])
    assert (world_of(game.campaign).dice, world_of(game.campaign).seed) == (9, 77)
    assert likeness(game.campaign) == likeness(dropped(77, 9).campaign) != likeness(dropped(78, 9).campaign)


def test_the_party_starts_in_a_settlement_in_the_open():
    campaign = dropped(7).campaign
    site = whereabouts(campaign).site
    assert site.settlement == services.here(campaign).id and not site.concealed


def test_dropping_again_keeps_settlements_with_property_or_notes():
    game = dropped(11)
    owned, noted, *others = game.campaign.in_order(Settlement)
    game.put(Holding(id="inn", name="The Boar", sort="inn", settlement=owned.id))
    change(game, Settlement, noted.id, notes="The reeve lies.")
    game.do(drop.drop, 14, 3)
    assert {owned.id, noted.id} <= {site.settlement for site in game.campaign.in_order(Site)}
    assert others and not any(town.id in game.campaign.table(Settlement) for town in others)
    assert game.campaign.get(Holding, "inn").settlement == owned.id


def test_the_referees_own_settlements_take_coins_and_outlast_every_drop(game):
    for n in range(6):
        game.do(towns.add, f"Town {n}", 0)
    for seed in (1, 2):
        assert "No coin was left for" in game.do(drop.drop, 14, seed).notices[0]
        assert name_of(game.campaign, whereabouts(game.campaign).site) == "Town 0"
    assert sum(town.name.startswith("Town ") for town in game.campaign.in_order(Settlement)) == 6


def test_dropping_again_is_one_step(session):
    session.do(intent(drop.drop, 14, 1))
    before = contents(session.campaign)
    session.do(drop.ask_and_drop)
    assert contents(session.campaign) != before
    session.undo()
    assert contents(session.campaign) == before == contents(session.file.load())


def test_the_landmark_table_is_whole():
    landmarks = tables().landmarks
    assert list(landmarks) == [*range(1, 20), *range(20, 101, 10)]
    assert [landmarks[face].name for face in (1, 20, 100)] == ["Natural bridge", "Forgotten fort", "Fossilized trees"]
    assert {one.art for one in landmarks.values()} <= crowns_resources.art_names()


@pytest.mark.parametrize(
    ("dice", "words"),
    [
        ((8, 4), "Natural features, undead activity"),
        ((20, 20), "Lost city"),
        ((10, 100, 6), "Ancient ruins, demented site"),
    ],
)
def test_a_complex_is_described_by_its_dice(dice, words):
    assert describe_complex(dice) == words


@pytest.mark.parametrize(
    ("one", "other", "name"),
    [
        (((4,), False), ((4,), False), "Game trail"),
        (((20,), False), ((6,), False), "Sub-aqueduct"),
        (((100,), False), ((12,), False), "Pilgrimage trail"),
        (((), True), ((4,), True), "Old stone road"),
        (((4, 4), True), ((20,), False), "Ancient canal"),
        (((4, 4), False), ((6, 8), False), None),
    ],
)
def test_a_route_is_named_by_the_dice_at_its_ends(one, other, name):
    assert getattr(route_kind(one, other), "name", None) == name
