"""A new faction: ready-made, or rolled."""

from collections.abc import Iterable, Mapping

from crowns_desktop.engine import questions
from crowns_desktop.engine.naming import next_in_series
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import REFEREE, Asking
from crowns_desktop.systems.crowns.referee.factions import possessions
from crowns_desktop.systems.crowns.referee.factions.possessions import KINDS, TAGS
from crowns_desktop.systems.crowns.referee.factions.records import AssetKind, Faction, Goal, Tag
from crowns_desktop.systems.crowns.referee.factions.tables import tables


def found(play: Play, name: str, theme: str, tags: Iterable[Tag], assets: Mapping[str, AssetKind]) -> Faction:
    """`assets` gives the kind for each name. Its first goal is to earn the kind that it has least of."""
    faction = play.add(Faction, name=name, theme=theme, tags=tuple(dict.fromkeys(tags)))
    play.name = play.name or "add a faction"
    for asset, kind in assets.items():
        possessions.grant(play, faction.id, asset, kind)
    wanted = possessions.scarcest_kind(play.campaign, faction.id)
    play.add(Goal, faction=faction.id, prize=possessions.unused_asset(play.campaign, wanted), prize_kind=wanted)
    return faction


def add(play: Play) -> None:
    present = play.campaign.in_order(Faction)
    taken = {word for faction in present for word in (faction.name, faction.theme)}
    if start := next((row for row in tables().factions if taken.isdisjoint((row.name, row.theme))), None):
        found(play, start.name, start.theme, start.tags, start.assets)
    else:
        found(
            play,
            next_in_series("Faction", [one.name for one in present]),
            "",
            (),
            {possessions.unused_asset(play.campaign, k): k for k in KINDS[::2]},
        )


def roll(play: Play) -> Asking[None]:
    columns = tables().rolled
    words = (columns.first, columns.second, columns.who, columns.want)
    faces = yield from questions.roll("A faction’s name and theme", tuple(map(len, words)), whose=REFEREE)
    first, second, who, want = (column[face - 1] for column, face in zip(words, faces, strict=True))
    text = "The d8s are its tags, and the d3 is how many assets it has."
    *tags, count = yield from questions.roll("Its tags and assets", (len(TAGS), len(TAGS), 3), text, whose=REFEREE)
    rolled = yield from questions.roll(
        "Its assets", (3,) * count + (12,) * count, "Each d3 is a kind, and each d12 a name.", whose=REFEREE
    )
    kinds = (KINDS[face - 1] for face in rolled[:count])
    assets = {
        possessions.unused_asset(play.campaign, kind, face - 1): kind
        for kind, face in zip(kinds, rolled[count:], strict=True)
    }
    faction = found(play, f"The {first} {second}", f"{who} who {want}.", (TAGS[face - 1] for face in tags), assets)
    play.log(f"A new faction: {faction.name}", faction.theme, faces)
