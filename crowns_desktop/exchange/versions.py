"""The states that an export carries: the one that it was made from, and those that earlier files brought.

Each adventurer's company is a part with versions of its own, and so is the rest of the campaign, its world.
"""

import base64
import json
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic import NonNegativeInt, PositiveInt

from crowns_desktop.engine.secrets.known import known_to_players
from crowns_desktop.exchange.limits import MAX_VERSIONS_BYTES
from crowns_desktop.model.campaign import Campaign, Settings
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Homebrew, Item
from crowns_desktop.model.lineage import Lineage, Tally
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import Record, Value, replace
from crowns_desktop.progress import tracked
from crowns_desktop.systems.registry import REFEREE_RECORDS, system_named

WORLD = ""
KEPT = 24
"""Versions of one part. A file that branches from one that is forgotten is matched as if it named none."""

State = Mapping[str, Record]

_STORED = "lineage of "
_MERGED: tuple[type[Record], ...] = (Settings, Character, Item, Homebrew, *REFEREE_RECORDS)
_KINDS = {kind.TABLE: kind for kind in _MERGED}


@dataclass(frozen=True)
class Version:
    tally: Tally
    clock: int
    """The minutes on the clock that its times are told by."""
    records: State


def covers(tally: Tally, other: Tally) -> bool:
    """Whether it has been through every change that the other has."""
    return all(tally.get(run, 0) >= count for run, count in other.items())


def either(tallies: Iterable[Tally]) -> Tally:
    joined: dict[str, int] = {}
    for tally in tallies:
        joined |= {run: count for run, count in tally.items() if count > joined.get(run, 0)}
    return joined


def both(tally: Tally, other: Tally) -> Tally:
    return {run: min(count, other[run]) for run, count in tally.items() if run in other}


def in_order(versions: Iterable[Version]) -> list[Version]:
    """Each after those that it covers, in the same order in every campaign. Of two with one tally, the first given."""
    unique: dict[tuple[int, tuple[tuple[str, int], ...]], Version] = {}
    for one in versions:
        unique.setdefault((sum(one.tally.values()), tuple(sorted(one.tally.items()))), one)
    return [unique[key] for key in sorted(unique)]


def newest(versions: Iterable[Version]) -> list[Version]:
    """Those that no other covers."""
    found: list[Version] = []
    for one in reversed(in_order(versions)):
        if not any(covers(later.tally, one.tally) for later in found):
            found.append(one)
    return found[::-1]


def worth_keeping(versions: Iterable[Version]) -> list[Version]:
    ordered = in_order(versions)
    return in_order((*newest(ordered), *ordered[-KEPT:]))


def part_of(campaign: Campaign, record: Record) -> str:
    """The id of the adventurer to whose company it belongs, or `WORLD`."""
    member = campaign.carrier(record.place) if isinstance(record, Item) else record
    return member.leader or member.id if isinstance(member, Character) else WORLD


def savings(settings: Settings) -> Settings:
    """All of the settings that is merged: what the party holds in common."""
    pooled = {key: settings.extras[key] for key in system_named(settings.system).pooled if settings.extras.get(key)}
    return Settings(name="Savings", system=settings.system, extras=pooled)


def state_of(campaign: Campaign, part: str) -> State:
    """Empty for an adventurer who is not there. The order of the roster is each table's own affair."""
    records: list[Record] = []
    if part == WORLD:
        records.append(savings(campaign.settings))
        records += (*campaign.within(None), *campaign.table(Homebrew).values(), *campaign.referee_records())
    elif (leader := campaign.characters.get(part)) and not leader.leader:
        for member in (leader, *campaign.followers_of(part)):
            records += (replace(member, position=0), *campaign.within(member.id))
    return {record.id: record for record in records}


def remembered(campaign: Campaign, part: str) -> list[Version]:
    """None if they are damaged, which costs only questions at the next import."""
    if stored := campaign.table(Lineage).get(_STORED + part):
        with suppress(Refusal):
            return unpack(stored.packed)
    return []


def shared_parts(campaign: Campaign) -> list[str]:
    return [key.removeprefix(_STORED) for key in campaign.table(Lineage)]


def lineage(part: str, versions: Iterable[Version]) -> Lineage:
    return Lineage(id=_STORED + part, packed=pack(worth_keeping(versions)))


def of_whole(campaign: Campaign) -> Iterator[tuple[str, str]]:
    """Each part and its packed versions. An adventurer who was shared and then deleted has an empty last one."""
    shared = shared_parts(campaign)
    for part in tracked(sorted({WORLD, *shared, *(one.id for one in campaign.adventurers)}), "Writing the versions"):
        yield from _with_the_present(campaign, part, remembered(campaign, part))


def of_company(whole: Campaign, sent: Campaign, part: str, with_secrets: bool) -> Iterator[tuple[str, str]]:
    """Unless it is `with_secrets`, what is `sent` is as the players know it, and the earlier states become so too."""
    earlier = remembered(whole, part)
    if not with_secrets:
        earlier = [replace(one, records=_as_known(whole, part, one.records)) for one in earlier]
    return _with_the_present(sent, part, earlier)


def _as_known(campaign: Campaign, part: str, state: State) -> State:
    """A tile that has since been made unidentified has no front in its past. It is no stand-in there, since whoever
    knew it then must see that as a change."""
    system = system_named(campaign.settings.system)

    def untelling(record: Record) -> Record:
        now = campaign.items.get(record.id)
        if isinstance(record, Item) and now and system.public.gives_away(record, now):
            return Item(id=record.id, name="Tile", dots=record.dots, marked=record.marked, place=record.place)
        return record

    then = Campaign.of((campaign.settings, *map(untelling, state.values())))
    return state_of(known_to_players(then, system), part)


def _with_the_present(campaign: Campaign, part: str, earlier: Sequence[Version]) -> Iterator[tuple[str, str]]:
    tally = either((campaign.tally, *(one.tally for one in earlier)))
    present = Version(tally, system_named(campaign.settings.system).minutes(campaign), state_of(campaign, part))
    if tally and (packed := pack(worth_keeping((present, *earlier)))):
        yield part, packed


class _Packed(Value):
    records: list[tuple[str, dict[str, Any]]]
    """Each once, however many versions have it."""
    versions: list[tuple[dict[str, PositiveInt], NonNegativeInt, list[NonNegativeInt]]]


def _text(value: object) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def spelt(record: Record) -> str:
    return _text((record.TABLE, record.model_dump(mode="json", exclude_defaults=True)))


def pack(versions: Sequence[Version]) -> str:
    """The oldest are left out if there is no room for them. It is empty if there is none for the last."""
    distinct = {id(record): record for one in versions for record in one.records.values()}
    texts = {key: (record.id, spelt(record)) for key, record in distinct.items()}
    # Sorted by id, a record's versions lie together, and compress to little more than their differences.
    numbers = {text: number for number, text in enumerate(sorted(set(texts.values())))}
    listed = [
        (dict(one.tally), one.clock, sorted(numbers[texts[id(record)]] for record in one.records.values()))
        for one in versions
    ]
    whole = f'{{"records":[{",".join(text for _, text in numbers)}],"versions":{_text(listed)}}}'.encode()
    if len(whole) > MAX_VERSIONS_BYTES:
        return pack(versions[len(versions) // 2 :]) if versions[1:] else ""
    return base64.b64encode(zlib.compress(whole)).decode()


def unpack(packed: object) -> list[Version]:
    try:
        content = base64.b64decode(packed if isinstance(packed, str) else "")
        found = _Packed.model_validate_json(zlib.decompressobj().decompress(content, MAX_VERSIONS_BYTES))
        records = [_KINDS[table].model_validate(fields) for table, fields in found.records]
        versions = [
            Version(tally, clock, {records[at].id: records[at] for at in numbers})
            for tally, clock, numbers in found.versions
        ]
    except (ValueError, LookupError, zlib.error) as error:
        raise damaged() from error
    if not versions or not all(one.tally for one in versions):
        raise damaged()
    return versions


def damaged() -> Refusal:
    return Refusal("Its “versions” are damaged. Export it again, or take that key out and be asked about each change.")
