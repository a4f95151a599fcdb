"""The campaign's clock, in turns, watches and days, and all that its passing brings."""

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.rules import questions
from crowns_desktop.rules.crowns import days, lights
from crowns_desktop.rules.crowns.state import DAY, HOUR, WATCH, end_effect, life, set_life, set_table, table
from crowns_desktop.rules.forms import ask_number
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking

_WATCHES = ("first", "second", "third", "fourth")
_LONGEST_WAIT = 30 * DAY


def reading(campaign: Campaign) -> str:
    day, within = divmod(table(campaign).turn, DAY)
    return f"Day {day + 1} · {_WATCHES[within // WATCH]} watch · turn {within % WATCH + 1}"


def span(turns: int) -> str:
    """`3 turns`, `1 watch` or `2 days and 1 watch`."""
    parts = []
    for length, one, many in ((DAY, "day", "days"), (WATCH, "watch", "watches"), (1, "turn", "turns")):
        count, turns = divmod(turns, length)
        if count:
            parts.append(f"{count} {one if count == 1 else many}")
    return ", ".join([*parts[:-2], " and ".join(parts[-2:])]) or "0 turns"


def wait(play: Play, turns: int = 0) -> Asking[None]:
    """Let time pass; with no `turns`, ask how many."""
    turns = turns or (
        yield from ask_number(
            "Let time pass", "Six turns are an hour, and 36 a watch.", "Turns", "Let it pass", 1, _LONGEST_WAIT
        )
    )
    play.name = f"let {span(turns)} pass"
    yield from pass_time(play, turns)
    play.log(reading(play.campaign), f"After {span(turns)}.")


def pass_time(play: Play, turns: int, provided_for: bool = False) -> Asking[None]:
    """Move the clock on, stopping at each day's end. `provided_for` days need no rations or sleep."""
    while turns > 0:
        now = table(play.campaign).turn
        step = min(turns, DAY - now % DAY)
        turns -= step
        set_table(play, turn=now + step)
        lights.burn(play, step)
        _end_effects(play, now + step)
        yield from _lose_the_untended(play, now + step)
        if (now + step) % DAY == 0:
            days.accrue_wages(play)
            if not provided_for:
                yield from days.eat_and_sleep(play)


def _end_effects(play: Play, now: int) -> None:
    for character in list(play.campaign.characters.values()):
        for effect in (effect for effect, ends in life(character).effects.items() if ends <= now):
            end_effect(play, character.id, effect)


def _lose_the_untended(play: Play, now: int) -> Asking[None]:
    for member in play.campaign.party():
        fell_at = life(member).fell_at
        if fell_at is None or now - fell_at < HOUR:
            continue
        text = f"{member.name} has lain incapacitated for an hour."
        dies = yield from questions.agree(
            f"{member.name} is dying", text, f"{member.name} dies", "Someone tended them in time"
        )
        set_life(play, member.id, fell_at=None)
        if dies:
            play.put(play.character(member.id).but(status="dead"))
        play.log(
            f"{member.name} dies" if dies else f"{member.name} comes round", "Untended for an hour." if dies else ""
        )
