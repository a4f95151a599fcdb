"""Every moment that a record keeps, moved to another clock. Lights, buildings and the rest count time left already."""

from collections.abc import Iterable, Iterator, Sequence

from crowns_desktop.engine.clock import TURN
from crowns_desktop.engine.dice.notation import calculate
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.times import R, Times
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Card
from crowns_desktop.model.tracker import FIGHT
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns import catalog, effects
from crowns_desktop.systems.crowns.combat.records import Encounter
from crowns_desktop.systems.crowns.effects import Effect
from crowns_desktop.systems.crowns.place.records import Journey
from crowns_desktop.systems.crowns.state import CHARACTER, character_state, set_campaign_state
from crowns_desktop.systems.crowns.terms import type_of
from crowns_desktop.systems.crowns.time import clock
from crowns_desktop.systems.crowns.traits import traits_of
from crowns_desktop.systems.crowns.vocabulary.durations import DAY, HOUR, WEEK


def rebased(record: R, then: int, now: int) -> R:
    then, now = then // TURN, now // TURN
    if then == now:
        return record
    if isinstance(record, Character):
        return record.with_fields({"extras": _extras(record, then, now)})
    if isinstance(record, Journey):
        return record.with_fields(_journey(record, then, now))
    if isinstance(record, Encounter) and record.id == FIGHT:
        return record.with_fields({"met_at": max(0, record.met_at + now - then)})
    return record


def _end(moment: int, then: int, now: int, period: int = 1) -> int:
    """What lasts to the end of a period, such as today's meal, has as many of them left. What is over is 0."""
    return moment + (now // period - then // period) * period if moment > then else 0


def _extras(character: Character, then: int, now: int) -> object:
    known = character_state(character)
    moved = replace(
        known,
        effects={effect: now + max(1, ends - then) for effect, ends in known.effects.items()},
        fell_at=None if known.fell_at is None else known.fell_at + now - then,
        fed_until=_end(known.fed_until, then, now, DAY),
        slept_until=_end(known.slept_until, then, now, DAY),
    )
    return character.extras if moved == known else CHARACTER.dump(moved)


def _journey(known: Journey, then: int, now: int) -> dict[str, object]:
    acts = known.acts if known.acts_at == then else ()
    return {
        "cut_short": _end(known.cut_short, then, now),
        "acts": acts,
        "acts_at": now if acts else 0,
        "rash_at": now if known.rash_at == then else None,
        "weather_until": _end(known.weather_until, then, now, DAY),
        "weathered_until": _end(known.weathered_until, then, now),
        "checked_until": _end(known.checked_until, then, now, DAY // 2),
        "lurking": tuple(replace(one, at=_end(one.at, then, now)) for one in known.lurking if one.at > then),
    }


def _lengths(card: Card) -> Iterator[tuple[Effect, int]]:
    """The most turns that one dose of it lasts, or one casting."""
    traits, dice = traits_of(card), max(1, card.dots)
    if traits.turns:
        yield effects.of_potion(type_of(card), card.name), traits.turns
    for deed in traits.does.values():
        if deed.do == "timed":
            yield effects.from_spelling(deed.name), calculate(deed.amount, {"SUM": 6 * dice, "DICE": dice, "HIGH": 6})


def _full_lengths(cards: Iterable[Card]) -> dict[Effect, int]:
    longest: dict[Effect, int] = {"service": WEEK}
    for card in (*(card for group in catalog.groups().values() for card in group), *cards):
        for effect, turns in _lengths(card):
            longest[effect] = max(turns, longest.get(effect, 1))
    return longest


def _guess_minutes(characters: Sequence[Character], cards: Sequence[Card], now: int) -> int:
    """Otherwise the earliest by which no effect has more than its full length left, and no meal more than its day."""
    lengths, earliest, too_late = _full_lengths(cards), [0], list[int]()
    for known in map(character_state, characters):
        earliest += [ends - lengths.get(effect, 1) for effect, ends in known.effects.items()]
        earliest += [known.fed_until - DAY, known.slept_until - DAY]
        too_late += known.effects.values()
        if known.fell_at is not None:
            earliest.append(known.fell_at)
            too_late.append(known.fell_at + HOUR)
    fits = max(earliest) <= now // TURN and all(now // TURN < turn for turn in too_late)
    return now if fits else max(earliest) * TURN


def _set_minutes(play: Play, minutes: int) -> None:
    set_campaign_state(play, turn=minutes // TURN)


TIMES = Times(skip=clock.skip, set_minutes=_set_minutes, rebased=rebased, guess_minutes=_guess_minutes)
