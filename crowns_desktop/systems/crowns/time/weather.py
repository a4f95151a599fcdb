"""Each day's weather in the wilds, and what it does to those who travel or sleep in it."""

from collections.abc import Mapping
from functools import cache

from crowns_desktop.engine import questions
from crowns_desktop.engine.modifiers.terms import Term
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import REFEREE, Asking
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.values import Value
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.character import checks, conditions
from crowns_desktop.systems.crowns.character.checks import Check
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.house_rules import ruled
from crowns_desktop.systems.crowns.place.whereabouts import journey, mode, set_journey
from crowns_desktop.systems.crowns.state import campaign_state, is_down, standing
from crowns_desktop.systems.crowns.terms import WORN
from crowns_desktop.systems.crowns.time.calendar import date
from crowns_desktop.systems.crowns.vocabulary.durations import DAY, WATCH

BANDS = {"2": 2, "3–5": 5, "6–8": 8, "9–11": 11, "12": 12}
"""The rows of a season's table, and the highest total in each."""


class Weather(Value):
    key: str
    name: str
    art: str
    rough: bool = False
    cloak: str = ""


@cache
def kinds() -> Mapping[str, Weather]:
    return {key: Weather(key=key, **row) for key, row in catalog.data("journey")["weather"].items()}


@cache
def _seasons() -> Mapping[str, list[str]]:
    return dict(catalog.data("journey")["seasons"])


def in_season(campaign: Campaign) -> dict[str, Weather]:
    """This season's weather, by band."""
    keys = _seasons()[date(campaign).season_name]
    return {band: kinds()[key] for band, key in zip(BANDS, keys, strict=True)}


def today(campaign: Campaign, ago: int = 0) -> Weather | None:
    """The weather now, or that many turns ago."""
    known = journey(campaign)
    return kinds().get(known.weather) if known.weather_until > campaign_state(campaign).turn - ago else None


def is_rough(campaign: Campaign, key: str) -> bool:
    return bool(ruled(campaign, f"rough {key.lower()}"))


def rough_today(campaign: Campaign, ago: int = 0) -> Weather | None:
    weather = today(campaign, ago)
    return weather if weather and is_rough(campaign, weather.key) else None


def set_weather(play: Play, key: str, faces: tuple[int, ...] = ()) -> None:
    play.name = play.name or "set the weather"
    set_journey(play, weather=key, weather_until=(campaign_state(play.campaign).turn // DAY + 1) * DAY)
    rough = "Rough: each watch of travel calls for a VIT save." if is_rough(play.campaign, key) else ""
    play.log(f"The weather: {kinds()[key].name.lower()}", rough, faces)


def roll(play: Play) -> Asking[None]:
    rows = in_season(play.campaign)
    odds = "; ".join(f"{band}, {weather.name.lower()}" for band, weather in rows.items())
    faces = yield from questions.roll("The day’s weather", (6, 6), f"On {odds}.", whose=REFEREE)
    set_weather(play, next(rows[band].key for band, most in BANDS.items() if sum(faces) <= most), faces)


def endure(play: Play) -> Asking[None]:
    """For a watch of travel in rough weather, each adventurer saves VIT or gains Exhausted."""
    now, weather = campaign_state(play.campaign).turn, rough_today(play.campaign)
    if weather is None or journey(play.campaign).weathered_until > now:
        return
    set_journey(play, weathered_until=now + WATCH)
    for one in standing(play.campaign):
        if not one.is_adventurer or is_down(play.character(one.id)):
            continue
        cloaks = gear.ready(play.campaign, one.id, "cloak", zones=(WORN,))
        extra = [Term("cloak", 5)] if any(item.entry == weather.cloak != "" for item in cloaks) else []
        title = f"{one.name} endures the weather"
        check = Check(one.id, "VIT", title, ("weather",), extra, f"{weather.name}. Failure brings Exhausted.")
        if not (yield from checks.save(play, check)).succeeded:
            yield from conditions.inflict(play, one.id, "exhausted")


def hardship(campaign: Campaign, sleeper: Character, ago: int = 0) -> str:
    """Why sleeping out brings Exhausted, if it does: rough weather takes a bedroll and a fire."""
    if mode(campaign) != "wilderness" or (weather := rough_today(campaign, ago)) is None:
        return ""
    lacking = [supply for supply in ("bedroll", "matches") if not gear.supply_left(sleeper, supply)]
    return f"{weather.name}, and no {' or '.join(lacking)}" if lacking else ""
