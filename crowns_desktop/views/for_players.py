"""What the players' window can show. Each function takes the campaign as the players know it."""

from dataclasses import dataclass, replace
from typing import Literal

from crowns_desktop.engine.dungeons import parts
from crowns_desktop.engine.maps import atlas
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.dungeons import Dungeon, Level, Room
from crowns_desktop.model.journal import Rumor
from crowns_desktop.model.maps import Route, Site
from crowns_desktop.views.sheet import Entries, Section, Sheet, Spells

Scene = Literal["both", "party", "map", "dungeon", "rumors", "places", "sheet"]
_LABELS: dict[Scene, str] = {
    "both": "The party and the map",
    "party": "The party",
    "map": "The map",
    "dungeon": "The dungeon",
    "rumors": "Rumors heard",
    "places": "Places",
}


@dataclass(frozen=True)
class Showing:
    scene: Scene
    character: str = ""
    """Whose sheet."""
    level: str = ""
    """Which of a dungeon's, if not the party's."""


def party_level(known: Campaign) -> str:
    """The level that the party is on, if it is drawn on the grid. A picture shows everything, so it is never shown."""
    room = parts.party_room(known)
    return room.level if room and room.box else ""


def _explored(known: Campaign) -> dict[Showing, str]:
    drawn = {room.level for room in known.table(Room).values() if room.box}
    levels = (level for level in known.in_order(Level) if level.id in drawn)
    return {Showing("dungeon", level=one.id): f"{known.get(Dungeon, one.dungeon).name}: {one.name}" for one in levels}


def choices(known: Campaign) -> dict[Showing, str]:
    """Each with its label, the usual one first. The party comes with any fight, which takes the map's room."""
    world, inside = bool(known.table(Site)), bool(party_level(known))
    offered = {"both": world or inside, "map": world, "dungeon": inside, "places": world}
    scenes = (scene for scene in _LABELS if offered.get(scene, True))
    sheets = (one for leader in known.adventurers for one in (leader, *known.followers_of(leader.id)))
    return {
        **{Showing(scene): _LABELS[scene] for scene in scenes},
        **_explored(known),
        **{Showing("sheet", one.id): f"{one.name}’s sheet" for one in sheets},
    }


def _bare_entries(section: Entries) -> Entries:
    return replace(section, entries=tuple(replace(one, actions=()) for one in section.entries))


def _bare(section: Section) -> Section:
    if isinstance(section, Spells):
        return replace(section, spells=tuple(replace(one, actions=()) for one in section.spells))
    return _bare_entries(section) if isinstance(section, Entries) else section


def without_actions(sheet: Sheet) -> Sheet:
    """It has nothing that looks like a button. An attribute keeps its save, whose odds it shows."""
    stats = tuple(stat if stat.kind == "attribute" else replace(stat, actions=()) for stat in sheet.stats)
    return replace(sheet, stats=stats, effects=_bare_entries(sheet.effects), sections=tuple(map(_bare, sheet.sections)))


@dataclass(frozen=True)
class Notice:
    """Words to be read from across a room."""

    title: str
    text: str
    aside: str = ""
    art: str = ""


def rumors(known: Campaign) -> list[Notice]:
    """Newest first."""
    told = (one for one in reversed(known.in_order(Rumor)) if one.text.strip())
    return [Notice("", f"“{one.text.strip()}”", one.heard or "") for one in told]


def places(known: Campaign) -> list[Notice]:
    """Those that have a public note. Where the party is comes first."""
    party = atlas.whereabouts(known)
    here = party and (party.route or party.site).id

    def notice(place: Site | Route) -> Notice:
        aside = "The party is here" if place.id == here else ""
        if isinstance(place, Route):
            return Notice(atlas.ends_of(known, place), place.note, aside)
        return Notice(atlas.name_of(known, place), place.note, aside, atlas.art_of(known, place))

    every: list[Site | Route] = [*known.in_order(Site), *known.in_order(Route)]
    return [notice(one) for one in sorted(every, key=lambda one: one.id != here) if one.note.strip()]
