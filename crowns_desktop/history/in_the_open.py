"""The past as the players may know it: the latest rolls, and a recap."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice, starmap

from crowns_desktop.engine.secrets.known import known_lines, known_tile, known_to_players
from crowns_desktop.history.rewinding import Fields, Past
from crowns_desktop.history.telling import Chronicle
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.dungeons import HOARD
from crowns_desktop.model.item import COINS, CONDITION, GROUND, LEFT, Item
from crowns_desktop.model.journal import Note, Rumor
from crowns_desktop.model.log import LogLine
from crowns_desktop.storage.campaign_file import CampaignFile
from crowns_desktop.views.evenings import evenings
from crowns_desktop.views.recap import WHOLE, Day, Find, Recap, Span, of_evenings
from crowns_desktop.views.rule_system import RuleSystem
from crowns_desktop.views.sheet import Face

_LATELY = 200
"""How many steps back to look for play in the open."""


def rolls(lines: Sequence[LogLine]) -> list[LogLine]:
    """Newest first. A find is left out: the referee may be just about to make its tile unidentified."""
    return [line for line in reversed(lines) if line.mark != "find"]


def latest_rolls(chronicle: Chronicle) -> Iterator[LogLine]:
    for past in islice(chronicle.walk(), _LATELY):
        yield from rolls(chronicle.open_lines(past))


def last_played(file: CampaignFile, chronicle: Chronicle) -> Span:
    """The latest evening with any play in the open, since a morning of preparing counts as an evening too."""
    played = next((past.step.id for past in islice(chronicle.walk(), _LATELY) if chronicle.open_lines(past)), None)
    return next((of_evenings(one, one) for one in evenings(file.step_times()) if played in one.steps), WHOLE)


def _is_loose(tile: Fields | None) -> bool:
    """On the ground of any place, found or not."""
    zone = tile["place"]["zone"] if tile else ""
    return bool(zone == GROUND or zone.startswith((LEFT, HOARD)))


def _gain(before: Fields | None, after: Fields | None) -> int:
    return int((after or {}).get("coins", 0) - (before or {}).get("coins", 0))


class _Gathering:
    """What a span's steps come to, as they are given newest first."""

    def __init__(self, chronicle: Chronicle) -> None:
        self._chronicle = chronicle
        self.lines: list[LogLine] = []
        self.records: set[str] = set()
        """The notes written or shared, and the rumors heard."""
        self.tiles: dict[str, Fields | None] = {}
        """Each that was found, as it lay. None for one from the catalog."""
        self.coins = 0

    def pass_later(self, past: Past) -> None:
        """A note that is written before play goes on is about what was last played."""
        if self._chronicle.open_lines(past):
            self.records.clear()
        else:
            self._take_notes(past)

    def take(self, past: Past) -> None:
        self.lines += reversed(self._chronicle.open_lines(past))
        self._take_notes(past)
        for (kind, key), (before, after) in past.versions.items():
            if kind is Rumor and after and after["heard"] != (before or {}).get("heard"):
                self.records.add(key)
        self._take_tiles(past)
        self._take_coins(past)

    def _take_notes(self, past: Past) -> None:
        for (kind, key), (before, after) in past.versions.items():
            if kind is Note and after and (before is None or after.get("shared") != before.get("shared")):
                self.records.add(key)

    def _take_tiles(self, past: Past) -> None:
        """A tile that was carried earlier, and only put down, is no find. Nor is one that came with its bearer."""
        joined = any(kind is Character and before is None for (kind, _), (before, _) in past.versions.items())
        is_find = not joined and any(line.mark == "find" for line in past.step.lines)
        for (kind, key), (before, after) in past.versions.items():
            if kind is not Item or (after or before or {})["kind"] in (COINS, CONDITION):
                continue
            if is_find and not _is_loose(after) and (before is None or _is_loose(before)):
                self.tiles[key] = before
            elif before and not _is_loose(before) and _is_loose(after):
                self.tiles.pop(key, None)

    def _take_coins(self, past: Past) -> None:
        """Those that went from the ground into purses, less those that went back."""
        carried = loose = 0
        for (kind, _), (before, after) in past.versions.items():
            if kind is Character:
                carried += _gain(before, after)
            elif kind is Item:
                loose += _gain(before if _is_loose(before) else None, after if _is_loose(after) else None)
        if carried * loose < 0:
            self.coins += min(carried, -loose, key=abs)


def _sentence(line: LogLine) -> str:
    return f"{line.title}: {line.text.rstrip('.')}." if line.mark == "discovery" and line.text else f"{line.title}."


def _days(lines: Sequence[LogLine]) -> Iterator[Day]:
    told = (line for line in lines if line.mark in ("event", "discovery"))
    for day, events in groupby(told, lambda line: line.day):
        yield Day(day, " ".join(sentence for sentence, _ in groupby(map(_sentence, events))))


def _faces(
    chronicle: Chronicle, known: Campaign, system: RuleSystem, tiles: dict[str, Fields | None]
) -> Iterator[Face]:
    """A tile is shown as it lay, before it joined any pile, unless it is or was unidentified.

    One that came from the catalog and is gone again may have been the referee's slip.
    """
    for key, lying in reversed(tiles.items()):
        if (lying or key in known.items) and (latest := chronicle.latest_tile(key)):
            versions = (Item.model_validate(lying) if lying else latest, latest)
            then, now = (system.views.face(known_tile(tile, system.public)) for tile in versions)
            yield replace(now if then.secret or now.secret else then, marked=0)


def _is_dated_within(note: Note, span: Span) -> bool:
    return span.days is not None and span.days[0].isoformat() <= note.written <= span.days[1].isoformat()


def recap(file: CampaignFile, campaign: Campaign, system: RuleSystem, span: Span) -> Recap:
    chronicle, known = Chronicle(file, campaign, system), known_to_players(campaign, system)
    gathered, lines_passed = _Gathering(chronicle), 0
    for past in chronicle.walk() if span.steps is None or span.steps else ():
        lines_passed += len(past.step.lines)
        if span.steps and past.step.id < span.steps.start:
            break
        if span.steps and past.step.id not in span.steps:
            gathered.pass_later(past)
        elif not (past.taken_back or past.step.takes_back or past.damaged):
            gathered.take(past)
    if span.steps is None:
        gathered.lines += known_lines(campaign, system, file.log(lines_passed))
        gathered.records = set(known.records())
    shared = (note for note in known.in_order(Note) if note.shared and (note.title or note.text.strip()))
    return Recap(
        known.settings.name,
        span.title,
        tuple(_days(gathered.lines[::-1])),
        f"{gathered.coins:,} {system.inventory.coin_name}" if gathered.coins > 0 else "",
        tuple(starmap(Find, Counter(_faces(chronicle, known, system, gathered.tiles)).items())),
        tuple(one.text.strip() for one in known.in_order(Rumor) if one.id in gathered.records and one.text.strip()),
        tuple(note for note in shared if note.id in gathered.records or _is_dated_within(note, span)),
    )
