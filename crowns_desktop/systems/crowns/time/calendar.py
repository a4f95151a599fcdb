"""Days, seasons and years. A day begins at sunrise."""

from dataclasses import dataclass
from typing import Literal

from crowns_desktop.engine import clock
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns.house_rules import ruled
from crowns_desktop.systems.crowns.place.whereabouts import journey, set_journey
from crowns_desktop.systems.crowns.state import campaign_state, character_state, set_campaign_state, set_character_state
from crowns_desktop.systems.crowns.vocabulary.durations import DAY, HOUR, WATCH

SEASONS = ("spring", "summer", "autumn", "winter")
_WATCHES = ("first", "second", "third", "fourth")
_TIMES_OF_DAY = ("Morning", "Afternoon", "Evening", "Night")
_LAST_YEAR = 9999

DateField = Literal["year", "season", "day", "watch", "turn"]


@dataclass(frozen=True)
class Date:
    """Each counts from 1."""

    year: int
    season: int
    day: int
    watch: int
    turn: int

    def with_one(self, field: DateField, value: int) -> "Date":
        return Date(
            year=value if field == "year" else self.year,
            season=value if field == "season" else self.season,
            day=value if field == "day" else self.day,
            watch=value if field == "watch" else self.watch,
            turn=value if field == "turn" else self.turn,
        )

    @property
    def season_name(self) -> str:
        return SEASONS[self.season - 1]

    @property
    def time_of_day(self) -> str:
        """`Afternoon, 13:20`. The first watch begins one watch after midnight."""
        hour, tens = divmod((self.watch * WATCH + self.turn - 1) % DAY, HOUR)
        return f"{_TIMES_OF_DAY[self.watch - 1]}, {hour}:{tens}0"

    @property
    def brief(self) -> str:
        return f"{self.season_name.title()} {self.day} · watch {self.watch} · turn {self.turn}"

    @property
    def full(self) -> str:
        day = f"Day {self.day} of {self.season_name}, year {self.year}"
        return f"{day} · {_WATCHES[self.watch - 1]} watch · turn {self.turn}"


def date(campaign: Campaign, ago: int = 0) -> Date:
    """The date now, or that many turns ago."""
    days, within = divmod(campaign_state(campaign).turn - ago, DAY)
    seasons, day = divmod(max(0, days + journey(campaign).calendar_shift), ruled(campaign, "season days"))
    return Date(seasons // 4 + 1, seasons % 4 + 1, day + 1, within // WATCH + 1, within % WATCH + 1)


def minutes(campaign: Campaign) -> int:
    return campaign_state(campaign).turn * clock.TURN


def set_date(play: Play, field: DateField, value: int) -> None:
    """Correct one of a `Date`'s fields. No time passes, so whatever was running keeps the time that it had left."""
    length = ruled(play.campaign, "season days")
    most = {"year": _LAST_YEAR, "season": 4, "day": length, "watch": DAY // WATCH, "turn": WATCH}[field]
    if not 1 <= value <= most:
        raise Refusal(f"The {field} can be from 1 to {most:,}.")
    play.name = f"set the {field}"
    _set_clock(play, date(play.campaign).with_one(field, value))


def _set_clock(play: Play, new: Date) -> None:
    if new == date(play.campaign):
        return
    length, now = ruled(play.campaign, "season days"), campaign_state(play.campaign).turn
    days = ((new.year - 1) * 4 + new.season - 1) * length + new.day - 1
    set_journey(play, calendar_shift=days - now // DAY)
    if moved := (new.watch - 1) * WATCH + new.turn - 1 - now % DAY:
        move_hands(play, now + moved, moved)
        for who in list(play.campaign.characters):
            put_off(play, who, moved)
    play.log("The clock is set", new.full)


def ask_date(play: Play) -> Asking[None]:
    now, form = date(play.campaign), Form()

    def typed() -> dict[DateField, int]:
        return {
            "year": form.number("year", "Year", now.year, 1, _LAST_YEAR),
            "season": 1 + form.pick("season", "Season", [name.title() for name in SEASONS], now.season - 1),
            "day": form.number("day", "Day", now.day, 1, ruled(play.campaign, "season days")),
            "watch": 1 + form.pick("watch", "Watch", _TIMES_OF_DAY, now.watch - 1),
            "turn": form.number("turn", "Turn", now.turn, 1, WATCH),
        }

    def question() -> Question:
        return Question("Set the clock", f"{Date(*typed().values()).time_of_day}. No time passes.", confirm="Set it")

    yield from form.ask(question)
    _set_clock(play, Date(*typed().values()))
    play.name = "set the clock"


def move_hands(play: Play, now: int, moved: int) -> None:
    set_campaign_state(play, turn=now)
    set_journey(play, cut_short=0, weathered_until=0, acts_at=max(0, journey(play.campaign).acts_at + moved))


def put_off(play: Play, who: str, turns: int) -> None:
    """The clock has moved, and no time has passed for this character."""
    known = character_state(play.character(who))
    effects = {effect: ends + turns for effect, ends in known.effects.items()}
    set_character_state(play, who, effects=effects, fell_at=None if known.fell_at is None else known.fell_at + turns)
