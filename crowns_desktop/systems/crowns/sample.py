"""The sample campaign: a party between two trips to a barrow, with something on every screen."""

from crowns_desktop.engine import journal_edits
from crowns_desktop.engine.actions import Rule
from crowns_desktop.engine.inventory import tiles
from crowns_desktop.engine.maps.atlas import world_of
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.dungeons import Dungeon
from crowns_desktop.model.journal import Note, Rumor
from crowns_desktop.model.maps import Route, Site
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns import sample_barrow
from crowns_desktop.systems.crowns.catalog import card, data
from crowns_desktop.systems.crowns.character import advancement, creation, followers
from crowns_desktop.systems.crowns.place.records import Settlement
from crowns_desktop.systems.crowns.place.whereabouts import set_journey
from crowns_desktop.systems.crowns.referee.encounter import preparing
from crowns_desktop.systems.crowns.referee.encounter.records import Monster
from crowns_desktop.systems.crowns.referee.factions import automatic, founding
from crowns_desktop.systems.crowns.referee.factions.records import Faction
from crowns_desktop.systems.crowns.referee.generators import hoards, names, npcs
from crowns_desktop.systems.crowns.referee.journey.records import Area, Inscription
from crowns_desktop.systems.crowns.referee.settlements import owning, storefronts, towns
from crowns_desktop.systems.crowns.referee.warbands import forming
from crowns_desktop.systems.crowns.referee.warbands.records import Fortification, Stronghold, Warband
from crowns_desktop.systems.crowns.referee.world import drop
from crowns_desktop.systems.crowns.state import set_campaign_state, set_character_state
from crowns_desktop.systems.crowns.time import calendar
from crowns_desktop.systems.crowns.trade import money

_KITS = (("grimoire-fireball", "potion-healing"), ("light-armor", "shield"), ("lockpicks", "rope"), ("healing-salve",))
_MAP_DICE, _MAP_SEED = 14, 3


def _gather(play: Play) -> Asking[None]:
    calendar.set_date(play, "day", 12)
    for kit in _KITS:
        yield from creation.roll_adventurer(play)
        who = play.focus or ""
        play.put(replace(play.character(who), xp=740))
        yield from advancement.level_up(play, who)
        money.add_coins(play, who, 60)
        for entry in kit:
            yield from tiles.add(play, card(entry), who)
    first, second = play.campaign.adventurers[:2]
    hireling = yield from followers.recruit(play, first.id, "torchbearer")
    set_character_state(play, hireling.id, wage=3, owed=9)
    yield from tiles.add(play, card("torches"), hireling.id)
    horse = yield from followers.recruit(play, second.id, "horse")
    yield from tiles.add(play, card("animal-feed"), horse.id)
    set_character_state(play, first.id, banked=310)
    set_campaign_state(play, fund=650)
    play.name = "gather the party"


def _draw_the_land(play: Play) -> Asking[None]:
    drop.drop(play, _MAP_DICE, _MAP_SEED)
    known = {site.settlement for site in play.campaign.in_order(Site) if not site.concealed}
    home = max((town for town in play.campaign.in_order(Settlement) if town.id in known), key=lambda town: town.size)
    towns.resize(play, home.id, max(1, home.size))
    yield from towns.arrive(play, home.id)
    start = world_of(play.campaign).site
    roads = [route for route in play.campaign.in_order(Route) if route.touches(start) and not route.hidden]
    barrow = play.campaign.get(Site, min(roads, key=lambda route: route.miles).beyond(start))
    play.put(barrow.with_fields(data("sample")["barrow"]))
    first, second = play.campaign.adventurers[:2]
    owning.grant(play, home.id, "homestead", first.id)
    storefronts.set_days_to_build(play, owning.grant(play, home.id, "inn", second.id).id, 0)
    set_journey(play, area=play.add(Area, **data("sample")["area"]).id)
    play.name = "draw the land"


def _stir_the_powers(play: Play) -> Asking[None]:
    for _ in range(3):
        founding.add(play)
    yield from automatic.play_on(play, True)
    yield from forming.muster(
        play, Warband(name="The Barrow Watch", leader=play.campaign.adventurers[1].id, gear=("shield",))
    )
    walls = (Fortification(kind="lumber-walls", resolve=7, maximum=7),)
    camp = play.add(Stronghold, name="The camp at the ford", ours=False, layers=walls)
    faction = play.campaign.in_order(Faction)[0].id
    yield from forming.muster(play, Warband(name="The Ford Gang", ours=False, faction=faction, stronghold=camp.id))
    play.name = "stir the factions"


def _stock_the_barrow(play: Play) -> Asking[None]:
    words = data("sample")
    play.add(Monster, **words["monster"])
    site = next(one for one in play.campaign.in_order(Site) if one.name == words["barrow"]["name"])
    yield from sample_barrow.build(play, site.id)
    for plan in words["encounters"]:
        encounter = yield from sample_barrow.prepare(play, plan)
    preparing.bring_on(play, encounter.id)
    play.add(Inscription, **words["inscription"])
    yield from hoards.place(play, 150)
    play.name = "stock the barrow"


def _write_it_down(play: Play) -> Asking[None]:
    words = data("sample")
    for _ in range(2):
        yield from npcs.roll_npc(play)
    yield from names.roll_person(play)
    names.roll_place(play)
    for note in reversed(words["notes"]):
        play.add(Note, date=play.system.date(play.campaign), **note)
    (barrow,) = play.campaign.in_order(Dungeon)
    for rumor in words["rumors"]:
        site = barrow.site if rumor.get("told") else None
        added = play.add(Rumor, text=rumor["text"], truth=rumor["truth"], adventure=barrow.adventure, site=site)
        if rumor.get("told"):
            journal_edits.tell(play, added.id)
    play.name = "write the journal"


STEPS: tuple[Rule, ...] = (_gather, _draw_the_land, _stir_the_powers, _stock_the_barrow, _write_it_down)
