"""Everything that can be found by name. It is read from the screens' own views, so it has nothing that they hide."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from textwrap import shorten
from typing import Generic, TypeVar

from crowns_desktop.engine.actions import Action
from crowns_desktop.engine.content import library
from crowns_desktop.engine.dungeons.parts import rooms_of
from crowns_desktop.engine.inventory import ground
from crowns_desktop.engine.maps.atlas import ends_of
from crowns_desktop.engine.maps.editing import called
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.dungeons import Adventure, Dungeon
from crowns_desktop.model.item import GROUND, Card, Item, left_at
from crowns_desktop.model.maps import Caption, Route, Site, Town
from crowns_desktop.model.referee_record import RefereeRecord
from crowns_desktop.views import journal, screens
from crowns_desktop.views.dungeons.page import DungeonScreen
from crowns_desktop.views.pages import Page, words_on
from crowns_desktop.views.rule_system import RuleSystem
from crowns_desktop.views.screens import MapScreen, PageScreen, Screen, StoreScreen
from crowns_desktop.views.sheet import NOTES, Entries, Entry, Spells, summary_of

G = TypeVar("G", covariant=True)
_TITLE = 60


@dataclass(frozen=True)
class Spot:
    """A screen, and on it the thing with this key."""

    screen: Screen
    tab: str = ""
    key: str = ""
    character: str = ""
    """Who must be in front."""


@dataclass(frozen=True)
class Findable(Generic[G]):
    goal: G
    sort: str
    """A word or two for what it is."""
    name: str
    where: str = ""
    art: str = ""
    text: str = ""


def texts_of(one: Findable[object]) -> tuple[str, str, str]:
    return one.name, f"{one.sort} {one.where}", one.text


def actions_of(system: RuleSystem, campaign: Campaign, character: Character) -> Iterator[Findable[Action]]:
    """Whatever a button on their sheet does."""

    def found(action: Action, subject: str = "") -> Findable[Action]:
        name = f"{subject}: {action.label}" if subject and subject not in action.label else action.label
        return Findable(action, "Action", name, character.name, sheet.emblem, action.hint)

    sheet = system.views.sheet(campaign, character)
    yield from (found(action) for stat in sheet.stats if stat.kind == "track" for action in stat.actions)
    yield from (found(action, action.group) for action in system.views.actions(campaign, character))
    for stat in sheet.stats:
        if stat.kind != "track":
            yield from (found(action, stat.label) for action in stat.actions)
    for section in sheet.sections:
        if isinstance(section, Spells):
            yield from (found(action, spell.name) for spell in section.spells for action in spell.actions)
        elif isinstance(section, Entries):
            yield from (found(action, entry.name) for entry in section.entries for action in entry.actions)


def party_actions(system: RuleSystem, campaign: Campaign) -> Iterator[Findable[Action]]:
    actions = {one.label: one for one in (*system.party.clock(campaign)[1], *system.party.actions(campaign))}
    return (Findable(one, "Action", one.label, "The party", "hourglass", one.hint) for one in actions.values())


def screens_in(system: RuleSystem, campaign: Campaign) -> Iterator[Findable[Spot]]:
    for screen in system.screens_for(campaign):
        yield Findable(Spot(screen), "Screen", screen.title, screens.SECTIONS[screen.section])


def characters_in(system: RuleSystem, campaign: Campaign) -> Iterator[Findable[Spot]]:
    for leader in campaign.adventurers:
        for one in (leader, *campaign.followers_of(leader.id)):
            sheet = system.views.sheet(campaign, one)
            where = summary_of(sheet.highlights if one is leader else (f"Follows {leader.name}", *sheet.highlights))
            spot = Spot(screens.SHEET, character=one.id)
            yield Findable(spot, "Character", one.name, where, sheet.emblem, sheet.subtitle)


def things_in(system: RuleSystem, campaign: Campaign, in_front: str) -> Iterator[Findable[Spot | Entry | Card]]:
    """All but characters, screens and actions. Of two that match alike, the earlier is the likelier to be wanted."""
    listed = system.screens_for(campaign)
    people = sorted(campaign.characters.values(), key=lambda one: (one.id != in_front, one.position))
    for one in people:
        spot = Spot(screens.SHEET, character=one.id)
        yield from _tiles(system, campaign, campaign.items_of(one.id), spot, f"Carried by {one.name}")
        if one.notes:
            spot = Spot(screens.SHEET, key=NOTES, character=one.id)
            yield Findable(spot, "Note", f"{one.name}’s notes", "Sheet", "scroll-and-quill", one.notes)
    yield from _tiles(system, campaign, campaign.items_of(None, GROUND), Spot(screens.SHEET), "On the ground")
    for place in ground.places_with_tiles(campaign):
        spot, where = (
            Spot(screens.OVERVIEW, key=left_at(place)),
            f"Left behind: {ground.name_of_place(campaign, place)}",
        )
        yield from _tiles(system, campaign, ground.left_in(campaign, place), spot, where)
    for screen in listed:
        if isinstance(screen, MapScreen):
            yield from _places(campaign, screen)
        elif isinstance(screen, DungeonScreen):
            yield from _dungeons(campaign, screen)
        elif isinstance(screen, PageScreen) or screen == screens.JOURNAL:
            yield from _on_pages(campaign, screen)
        elif isinstance(screen, StoreScreen) and screen.vault:
            for item in campaign.items_of(None, screen.vault):
                yield from _tiles(system, campaign, [item], Spot(screen, key=item.id), f"In the {screen.vault}")
    yield from _rules(system, campaign, listed)
    for group, cards in library.catalog(system, campaign).items():
        yield from (Findable(card, "Add an item", card.name, group, card.art, card.caption) for card in cards)
    if screens.LIBRARY in listed:
        for card in library.cards(campaign):
            yield Findable(Spot(screens.LIBRARY, key=card.id), "Card", card.name, "Library", card.art, card.text)


def _tiles(
    system: RuleSystem, campaign: Campaign, items: Sequence[Item], spot: Spot, where: str
) -> Iterator[Findable[Spot]]:
    """Only their faces are read. What is in a shut cache is the referee's to know, and leads to the cache."""
    for item in items:
        face, shown = system.views.face(item), replace(spot, key=spot.key or item.id)
        text = " · ".join(filter(None, (face.caption, face.body or face.rule)))
        yield Findable(shown, "Tile", face.title, where, face.art, text)
        if (inside := system.inventory.contents(item)) and (campaign.is_referees or not inside.locked):
            within = f"{where}, in {face.title}"
            yield from _tiles(system, campaign, campaign.items_of(item.id), shown if inside.locked else spot, within)


def _places(campaign: Campaign, screen: Screen) -> Iterator[Findable[Spot]]:
    for site in campaign.in_order(Site):
        text = f"{site.about} {site.note} {site.secret}"
        yield Findable(Spot(screen, site.id), "Place", called(campaign, site), "On the map", site.art, text)
    for caption in campaign.in_order(Caption):
        yield Findable(Spot(screen, caption.id), "Place", caption.name, "On the map")
    for route in campaign.in_order(Route):
        text = f"{route.note} {route.secret}"
        yield Findable(Spot(screen, route.id), "Route", route.name, ends_of(campaign, route), "footprints", text)


def _dungeons(campaign: Campaign, screen: Screen) -> Iterator[Findable[Spot]]:
    for dungeon in campaign.in_order(Dungeon):
        adventure = campaign.table(Adventure).get(dungeon.adventure or "")
        where, sort = adventure.name if adventure else screen.title, dungeon.sort.capitalize()
        yield Findable(Spot(screen, dungeon.id), sort, dungeon.name, where, "map-caves", dungeon.notes)
        for room in rooms_of(campaign, dungeon.id):
            if room.name or not room.corridor:
                text = f"{room.aloud} {room.secret}".strip()
                yield Findable(Spot(screen, room.id), "Room", room.name or room.label, dungeon.name, "door", text)


def _on_pages(campaign: Campaign, screen: Screen) -> Iterator[Findable[Spot]]:
    """Each tab, and each box that is a record or that the page's own search would find."""
    source = screen.page if isinstance(screen, PageScreen) else partial(journal.page, today=date.today())
    first, seen = source(campaign, ""), set[str]()
    for at, (tab, title) in enumerate((first.tabs or {"": ""}).items()):
        page: Page = source(campaign, tab) if at else first
        if title and title != screen.title:
            yield Findable(Spot(screen, tab), "Screen", title, screen.title)
        for box in page.boxes():
            record = campaign.find(box.key)
            if box.key in seen or not (page.searchable or isinstance(record, RefereeRecord)):
                continue
            seen.add(box.key)
            words, noted = words_on(replace(box, subtitle="")).strip(), screen == screens.JOURNAL
            sort = "Note" if noted else "Place" if isinstance(record, Town) else title or screen.title
            name = box.title or shorten(words, _TITLE, placeholder="…") or "Untitled"
            art, text = "scroll-and-quill" if noted else box.art, " · ".join(filter(None, (words, box.subtitle)))
            yield Findable(Spot(screen, tab, box.key), sort, name, screen.title, art, text)


def _rules(system: RuleSystem, campaign: Campaign, listed: Sequence[Screen]) -> Iterator[Findable[Spot | Entry]]:
    reference = system.views.reference(campaign)
    for entry, subject in {entry: subject for subject, entries in reference.items() for entry in entries}.items():
        yield Findable(entry, "Rule", entry.name, subject, "blank-book", entry.text)
    if screens.HOUSE_RULES in listed:
        for rule in system.content.house_rules().values():
            where = f"{rule.group} · {rule.shown(rule.value(campaign))}"
            yield Findable(Spot(screens.HOUSE_RULES, key=rule.key), "House rule", rule.label, where, "blank-book")
    if screens.TABLES in listed:
        for key, chart in system.content.charts().items():
            text = " ".join(cell for row in chart.rows(campaign) for cell in row.values())
            yield Findable(Spot(screens.TABLES, key), "Table", chart.title, "Tables", "blank-book", text)
