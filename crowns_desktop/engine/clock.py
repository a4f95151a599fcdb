"""Time as every game can tell it: in minutes since the dawn of the campaign's first day. A day begins at dawn."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.words import counted

TURN, HOUR, DAY = 10, 60, 24 * 60
DAWN = 6 * HOUR
"""After midnight."""
_LONGEST_WAIT_DAYS = 365
_LAST_DAY = 99_999

PassTime = Callable[[Play, int], Asking[None]]
"""Move a game's clock on by so many minutes, with all that they bring."""


def time_of_day(minutes: int) -> int:
    """Minutes since midnight."""
    return (minutes + DAWN) % DAY


def until_dawn(minutes: int) -> int:
    """At dawn, that is a whole day."""
    return DAY - minutes % DAY


def day_of(minutes: int) -> str:
    return f"Day {minutes // DAY + 1:,}"


def hour_of(minutes: int) -> str:
    hour, minute = divmod(time_of_day(minutes), HOUR)
    return f"{hour}:{minute:02}"


def reading(minutes: int) -> str:
    """`Day 3 · 13:20`."""
    return f"{day_of(minutes)} · {hour_of(minutes)}"


def span(minutes: int) -> str:
    """`10 minutes`, or `2 days, 1 hour`."""
    counts = {"day": minutes // DAY, "hour": minutes % DAY // HOUR, "minute": minutes % HOUR}
    return ", ".join(counted(count, unit) for unit, count in counts.items() if count)


def ways_to_wait(pass_time: PassTime) -> tuple[Action, ...]:
    return (
        Action("A turn passes", intent(_wait, pass_time, TURN), "Ten minutes"),
        Action("An hour passes", intent(_wait, pass_time, HOUR)),
        Action("Until dawn", intent(_wait_for_dawn, pass_time)),
        Action("A day passes", intent(_wait, pass_time, DAY)),
        Action("Some time passes…", intent(_wait_as_long_as_typed, pass_time)),
    )


def on_the_sheet(campaign: Campaign, waits: Iterable[Action]) -> list[Action]:
    """A player passes time where they play. A referee has the party's clock."""
    return [] if campaign.is_referees else [replace(wait, group="Time passes") for wait in waits]


def _wait(play: Play, pass_time: PassTime, minutes: int) -> Asking[None]:
    yield from pass_time(play, minutes)
    play.name = f"let {span(minutes)} pass"
    play.tell(reading(play.system.minutes(play.campaign)), f"After {span(minutes)}.")


def _wait_for_dawn(play: Play, pass_time: PassTime) -> Asking[None]:
    yield from _wait(play, pass_time, until_dawn(play.system.minutes(play.campaign)))


def _wait_as_long_as_typed(play: Play, pass_time: PassTime) -> Asking[None]:
    form = Form()

    def minutes() -> int:
        days = form.number("days", "Days", most=_LONGEST_WAIT_DAYS)
        return days * DAY + form.number("hours", "Hours", most=999) * HOUR + form.number("minutes", "Minutes", most=999)

    def question() -> Question:
        if not (length := minutes()):
            return Question("Let time pass", "How long?")
        then = reading(play.system.minutes(play.campaign) + length)
        return Question("Let time pass", f"It will be {then}.", confirm="Let it pass")

    yield from form.ask(question)
    yield from _wait(play, pass_time, minutes())


def way_to_set(set_minutes: Callable[[Play, int], None]) -> Action:
    return Action("Set the clock…", intent(_set_as_typed, set_minutes))


def _set_as_typed(play: Play, set_minutes: Callable[[Play, int], None]) -> Asking[None]:
    now, form = play.system.minutes(play.campaign), Form()

    def typed() -> int:
        day = form.number("day", "Day", now // DAY + 1, 1, _LAST_DAY)
        hour = form.number("hour", "Hour", time_of_day(now) // HOUR, most=23)
        return (day - 1) * DAY + (hour * HOUR + form.number("minute", "Minute", now % HOUR, most=59) - DAWN) % DAY

    yield from form.ask(lambda: Question("Set the clock", f"{reading(typed())}. No time passes.", confirm="Set it"))
    if typed() != now:
        play.name = "set the clock"
        set_minutes(play, typed())
        play.log("The clock is set", reading(typed()))
