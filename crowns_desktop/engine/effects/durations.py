"""How long an effect has left, and how that is said."""

from crowns_desktop.engine import clock
from crowns_desktop.engine.clock import DAWN, DAY, HOUR, TURN
from crowns_desktop.model.effect import Duration
from crowns_desktop.model.words import counted

TIMES_OF_DAY = {"dawn": DAWN, "noon": 12 * HOUR, "dusk": 18 * HOUR, "midnight": 0}
_TOLD_IN_TURNS = 2 * HOUR


def minutes_left(lasts: Duration, now: int) -> int | None:
    """None if time does not end it. At dawn, “until dawn” is a whole day."""
    if lasts.until == "time":
        return (lasts.at - clock.time_of_day(now) - 1) % DAY + 1
    return lasts.minutes if lasts.until == "turns" else None


def _span(minutes: int) -> str:
    turns, odd = divmod(minutes, TURN)
    return clock.span(minutes) if odd or minutes >= _TOLD_IN_TURNS else counted(turns, "turn")


def said(lasts: Duration) -> str:
    """`for 3 turns`, `until dawn`, `until a long rest`."""
    match lasts.until:
        case "turns":
            return f"for {_span(lasts.minutes)}"
        case "time":
            named = (name for name, at in TIMES_OF_DAY.items() if at == lasts.at)
            return f"until {next(named, f'{lasts.at // HOUR}:{lasts.at % HOUR:02}')}"
        case "rest":
            return "until a rest" if lasts.rest == "short" else f"until a {lasts.rest} rest"
        case "removed":
            return "until removed"


def left(lasts: Duration, now: int) -> str:
    """`3 turns left`, `until dawn, 5 hours left`."""
    if (minutes := minutes_left(lasts, now)) is None:
        return said(lasts)
    return f"{_span(minutes)} left" if lasts.until == "turns" else f"{said(lasts)}, {_span(minutes)} left"
