"""Writing a campaign, its library or one character as JSON. docs/manual/formats.md describes the format."""

import base64
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from pydantic_core import to_json

from crowns_desktop.engine.content import library
from crowns_desktop.engine.dungeons.parts import levels_of, rooms_of
from crowns_desktop.engine.secrets.known import known_to_players
from crowns_desktop.exchange import adventures, limits, versions
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.chart import Chart
from crowns_desktop.model.damage import pictures_of, without_lost_pictures
from crowns_desktop.model.dungeons import HOARD, Adventure, Dungeon, Level, Room
from crowns_desktop.model.item import GROUND, Card, Homebrew, Item
from crowns_desktop.model.journal import Handout
from crowns_desktop.model.log import LogLine
from crowns_desktop.model.referee_record import RefereeRecord
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import Value
from crowns_desktop.model.words import quoted
from crowns_desktop.progress import report, tracked
from crowns_desktop.systems.registry import REFEREE_RECORDS, system_named

FORMAT = 1
LISTED = tuple(kind for kind in REFEREE_RECORDS if kind not in (Level, Room))
"""The kinds that have a list of their own. The other two are inside their dungeon."""
HOLDS_SECRETS = "The export holds everything, secrets included."

Images = Callable[[str], bytes]


@dataclass(frozen=True)
class _LazyMembers:
    """A list or an object whose members are made one at a time, as they are written."""

    brackets: bytes
    members: Iterable[bytes]


def whole(campaign: Campaign, log: list[LogLine], image: Images) -> Iterator[bytes]:
    """`log` comes newest first, as the file gives it, and is written oldest first."""
    campaign = _without_damaged_pictures(campaign, image)
    cards, elsewhere = library.cards(campaign), [item for item in campaign.items_of(None) if item.place.zone != GROUND]
    return _document(
        scope="campaign",
        **_fields(campaign.settings, {"id"}),
        characters=_companies(campaign, campaign.adventurers),
        ground=_tiles(campaign, campaign.items_of(None, GROUND)),
        stored=_tiles(campaign, [item for item in elsewhere if not (item.place.is_left or _is_unfound(item))]),
        left=_tiles(campaign, [item for item in elsewhere if item.place.is_left]),
        treasure=_tiles(campaign, list(filter(_is_unfound, elsewhere))),
        library=_library(cards),
        tables=_tables(campaign),
        **{kind.PLURAL: _records(campaign, kind) for kind in LISTED},
        log=_list(map(_fields, tracked(log[::-1], "Writing the log"))),
        images=_images(
            campaign.characters.values(),
            (*campaign.items.values(), *cards, *campaign.in_order(Handout), *campaign.in_order(Level)),
            image,
        ),
        versions=_object(versions.of_whole(campaign)),
    )


def of_adventure(source: Campaign, adventure: Adventure | Dungeon, image: Images) -> Iterator[bytes]:
    """An adventure or a lone dungeon, unexplored, with the monsters, cards and pictures that it uses."""
    system = system_named(source.settings.system)
    bundle = adventures.bundle(source, system, adventure)
    campaign = _without_damaged_pictures(Campaign.of((*bundle.records, *bundle.tiles, *bundle.cards)), image)
    cards = library.cards(campaign)
    return _document(
        scope="adventure",
        name=adventure.name,
        system=system.id,
        **{kind.PLURAL: _records(campaign, kind) for kind in LISTED if kind is Dungeon or campaign.table(kind)},
        treasure=_tiles(campaign, campaign.items_of(None)),
        library=_library(cards),
        images=_images((), (*campaign.items.values(), *cards, *campaign.in_order(Level)), image),
    )


def of_library(campaign: Campaign, image: Images) -> Iterator[bytes]:
    campaign = _without_damaged_pictures(campaign, image)
    cards = library.cards(campaign)
    return _document(
        scope="library",
        system=campaign.settings.system,
        characters=[],
        library=_library(cards),
        images=_images((), cards, image),
    )


def of_character(source: Campaign, character_id: str, image: Images, with_secrets: bool = False) -> Iterator[bytes]:
    """An adventurer with their followers, the library's cards that they use, and the rules that they were made by."""
    campaign = source if with_secrets else known_to_players(source, system_named(source.settings.system))
    campaign = _without_damaged_pictures(campaign, image)
    adventurer = campaign.character(character_id)
    if adventurer.leader:
        leader = campaign.character(adventurer.leader).name
        raise Refusal(f"{adventurer.name} follows {leader}. Export {leader}, and the followers go along.")
    company = (adventurer, *campaign.followers_of(character_id))
    tiles = [item for member in company for item in campaign.within(member.id)]
    cards = library.used_by(campaign, company, tiles)
    return _document(
        scope="character",
        system=campaign.settings.system,
        clock=system_named(campaign.settings.system).minutes(campaign),
        house_rules=campaign.settings.house_rules,
        characters=_companies(campaign, [adventurer]),
        library=_library(cards),
        tables=_tables(campaign),
        images=_images(company, (*tiles, *cards), image),
        versions=_object(versions.of_company(source, campaign, character_id, with_secrets)),
    )


def _without_damaged_pictures(campaign: Campaign, image: Images) -> Campaign:
    """Without its damaged pictures. Each has to be read to know, which takes a while."""
    total, done = len(pictures_of(campaign)), count()

    def reporting(digest: str) -> bytes:
        report("Checking the pictures", next(done) / total)
        return image(digest)

    return without_lost_pictures(campaign, reporting)


def _document(**parts: object) -> Iterator[bytes]:
    size = 0
    for piece in _pieces({"format": FORMAT, **parts}):
        size += len(piece)
        if size > limits.MAX_JSON_BYTES:
            most = limits.MAX_JSON_BYTES // limits.MEGABYTE
            raise Refusal(f"The export would pass {most:,} MB, and could not be imported. Save a copy instead.")
        yield piece


def _pieces(parts: Mapping[str, object]) -> Iterator[bytes]:
    for at, (key, part) in enumerate(parts.items()):
        yield b"%s\n  %s: " % (b"," if at else b"{", to_json(key))
        if not isinstance(part, _LazyMembers):
            yield _text(part, 1)
            continue
        yield part.brackets[:1]
        comma = b""
        for member in part.members:
            yield b"%s\n    %s" % (comma, member)
            comma = b","
        yield (b"\n  " if comma else b"") + part.brackets[1:]
    yield b"\n}\n"


def _text(value: object, depth: int) -> bytes:
    return to_json(value, indent=2).replace(b"\n", b"\n" + b"  " * depth)


def _list(entries: Iterable[object]) -> _LazyMembers:
    return _LazyMembers(b"[]", (_text(entry, 2) for entry in entries))


def _object(members: Iterable[tuple[str, object]]) -> _LazyMembers:
    return _LazyMembers(b"{}", (b"%s: %s" % (to_json(key), _text(value, 2)) for key, value in members))


def _not_importable(value: Value, refusal: Refusal) -> Refusal:
    name = getattr(value, "name", None) or getattr(value, "title", None) or getattr(value, "id", "")
    return Refusal(f"{quoted(name)} could not be imported again, so nothing was exported. {refusal}")


def _fields(value: Value, exclude: Any = None) -> dict[str, Any]:
    fields = value.model_dump(mode="json", exclude=exclude)
    try:
        limits.check_record(fields)
        if isinstance(value, LogLine):
            limits.check_log_line(value)
    except Refusal as refusal:
        raise _not_importable(value, refusal) from refusal
    return fields


def _entry(value: Value, fields: dict[str, Any], most: int) -> dict[str, Any]:
    """A record with those that it holds, which an import reads in one go."""
    try:
        limits.at_most(most, limits.count_values(fields, depth=2), "values")
    except Refusal as refusal:
        raise _not_importable(value, refusal) from refusal
    return fields


def _records(campaign: Campaign, kind: type[RefereeRecord]) -> _LazyMembers:
    each = tracked(campaign.in_order(kind), "Writing the records")
    return _list(_dungeon(campaign, one) if isinstance(one, Dungeon) else _fields(one) for one in each)


def _dungeon(campaign: Campaign, dungeon: Dungeon) -> dict[str, Any]:
    levels = [_fields(level, {"dungeon"}) for level in levels_of(campaign, dungeon.id)]
    rooms = [_fields(room) for room in rooms_of(campaign, dungeon.id)]
    return _entry(dungeon, {**_fields(dungeon), "levels": levels, "rooms": rooms}, limits.MAX_COMPANY_VALUES)


def _is_unfound(item: Item) -> bool:
    return item.place.zone.startswith(HOARD)


def _companies(campaign: Campaign, adventurers: Sequence[Character]) -> _LazyMembers:
    each = tracked(adventurers, "Writing the characters")
    return _list(_entry(one, _character(campaign, one), limits.MAX_COMPANY_VALUES) for one in each)


def _tiles(campaign: Campaign, items: Sequence[Item]) -> _LazyMembers:
    each = tracked(items, "Writing the tiles")
    return _list(_entry(item, _item(campaign, item), limits.MAX_RECORD_VALUES) for item in each)


def _character(campaign: Campaign, character: Character) -> dict[str, Any]:
    return {
        **_fields(character, {"leader", "position"}),
        "extras": system_named(campaign.settings.system).extras_for_file(character.extras),
        "items": [_item(campaign, item) for item in campaign.items_of(character.id)],
        "followers": [_character(campaign, follower) for follower in campaign.followers_of(character.id)],
    }


def _item(campaign: Campaign, item: Item) -> dict[str, Any]:
    contents = [_item(campaign, inner) for inner in campaign.items_of(item.id)]
    return {**_fields(item, {"place": {"owner"}}), "contents": contents}


def _library(cards: Sequence[Homebrew]) -> _LazyMembers:
    return _list(_fields(card, {"entry"}) for card in tracked(cards, "Writing the library"))


def _tables(campaign: Campaign) -> _LazyMembers:
    return _object((key, _fields(chart)["rows"]) for key, chart in sorted(campaign.table(Chart).items()))


def _images(characters: Iterable[Character], cards: Iterable[Card | Handout | Level], image: Images) -> _LazyMembers:
    used = {*(character.portrait for character in characters), *(card.picture for card in cards)}
    digests = tracked(sorted(filter(None, used)), "Writing the pictures")
    return _object((digest, base64.b64encode(image(digest)).decode()) for digest in digests)
