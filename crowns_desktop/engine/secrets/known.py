"""The campaign as its players may know it. Everything that is meant for them is made from this, and nothing else."""

from collections.abc import Iterable, Iterator

from crowns_desktop.engine.content import library
from crowns_desktop.engine.dungeons.parts import unfound_tiles
from crowns_desktop.engine.play import Rules
from crowns_desktop.engine.secrets.known_dungeons import known_dungeons
from crowns_desktop.engine.secrets.known_map import known_map
from crowns_desktop.engine.secrets.public import Public, only, only_keys
from crowns_desktop.model.campaign import Campaign, Change
from crowns_desktop.model.character import Character
from crowns_desktop.model.chart import Chart
from crowns_desktop.model.item import Item
from crowns_desktop.model.journal import Handout, Note, Rumor
from crowns_desktop.model.log import LogLine
from crowns_desktop.model.memo import per_value
from crowns_desktop.model.values import Record

_SETTINGS = ("name", "system", "role", "automatic_dice", "automatic_referee_dice", "house_rules")
_CHARACTER = (
    *("name", "role", "leader", "position", "status", "absent", "background", "details", "attributes", "tracks"),
    *("xp", "coins", "notes", "portrait", "crop", "likeness", "effects", "spending"),
)
_CARD = (
    *("entry", "name", "kind", "art", "picture", "width", "height", "dots", "damage", "price", "caption", "text"),
    *("modifiers", "traits"),
)
_TILE = (*_CARD, "marked", "coins", "place", "printed")

_remembered = per_value(lambda campaign: list[Campaign]())
_disguises = per_value(lambda campaign: list[set[tuple[str, str]]]())


def known_to_players(campaign: Campaign, system: Rules) -> Campaign:
    """The campaign with its secrets gone. A kind of record or a field stays only if it is named here or in `Public`.

    Ids stay as they are, and a record that loses nothing is the same object. Doing it twice changes nothing more.
    """
    if not (made := _remembered(campaign)):
        whole, known = campaign.records(), {record.id: record for record in _records(campaign, system.public)}
        changes = [Change(record, None) for key, record in whole.items() if key not in known]
        changes += [Change(whole.get(key), record) for key, record in known.items() if whole.get(key) is not record]
        made.append(campaign.apply(changes))
    return made[0]


def known_lines(campaign: Campaign, system: Rules, lines: Iterable[LogLine]) -> list[LogLine]:
    """Those that were written in the open, but for any that call a tile by more than it now shows."""
    if not (marked := [line for line in lines if line.mark != "secret"]):
        return []
    if not (made := _disguises(campaign)):
        unfound = {item.id for item in unfound_tiles(campaign)}
        shown = ((item, known_tile(item, system.public)) for item in campaign.items.values() if item.id not in unfound)
        title = system.inventory.appearance
        made.append({(item.name, title(tile).title) for item, tile in shown if system.public.is_stand_in(tile)})
    return [line for line in marked if not any(_gives_away(line, name, title) for name, title in made[0])]


def _gives_away(line: LogLine, name: str, title: str) -> bool:
    return LogLine(title=f"{line.title}\n{line.text}".replace(title, "")).names(name)


def _records(campaign: Campaign, public: Public) -> Iterator[Record]:
    yield only(campaign.settings, *_SETTINGS, extras=only_keys(campaign.settings.extras, public.campaign_state))
    characters = [_character(one, public) for one in campaign.characters.values()]
    in_sight = campaign.within(None, *public.zones) + [item for one in characters for item in campaign.within(one.id)]
    tiles = [known_tile(item, public) for item in in_sight]
    yield from (*characters, *tiles)

    # A player's library and tables are their own.
    cards = library.used_by(campaign, characters, tiles) if campaign.is_referees else library.table(campaign).values()
    yield from (only(card, *_CARD) for card in cards)
    charts = campaign.table(Chart).values()
    yield from (only(chart, "rows") for chart in charts if chart.id in public.charts or not campaign.is_referees)

    yield from _journal(campaign)
    yield from known_map(campaign)
    yield from known_dungeons(campaign)
    yield from public.records(campaign)


def _character(character: Character, public: Public) -> Character:
    return only(character, *_CHARACTER, extras=only_keys(character.extras, public.character_state))


def known_tile(item: Item, public: Public) -> Item:
    return public.tile(only(item, *_TILE))


def _journal(campaign: Campaign) -> Iterator[Record]:
    for note in campaign.table(Note).values():
        if note.author == "player" or note.shared:
            yield only(note, "title", "date", "written", "text", "author", "shared")
    for handout in campaign.table(Handout).values():
        if handout.up:
            yield only(handout, "name", "text", "picture", "up")
    for rumor in campaign.table(Rumor).values():
        if rumor.heard is not None:
            yield only(rumor, "text", "heard")
