"""A dungeon's own wandering table."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.dungeons import parts
from crowns_desktop.engine.exploring import place
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import REFEREE, Asking
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.dungeons import Wanderer

OMEN, ENCOUNTER = 5, 6
ODDS = "A 6 is an encounter, and a 5 an omen."


def table(campaign: Campaign) -> list[Wanderer]:
    """The rows that have been filled in, for the dungeon that the party is in."""
    if (room := place.party_room(campaign)) is None:
        return []
    rows = parts.wanderers_of(campaign, parts.dungeon_of(campaign, room).id)
    return [row for row in rows if row.text or row.omen or row.encounter]


def roll(play: Play) -> Asking[int]:
    """The d6 that says whether anything comes."""
    play.name = play.name or "roll for wandering monsters"
    face = yield from questions.die("Wandering monsters", 6, ODDS, whose=REFEREE)
    play.log("Wandering monsters", {OMEN: "An omen.", ENCOUNTER: "An encounter."}.get(face, "Nothing stirs."), (face,))
    return face


def draw(play: Play, title: str) -> Asking[Wanderer | None]:
    """None, where the dungeon has no table."""
    if len(rows := table(play.campaign)) < 2:
        return rows[0] if rows else None
    odds = " ".join(f"{face}: {(row.text or row.omen).rstrip('.')}." for face, row in enumerate(rows, start=1))
    return rows[(yield from questions.die(title, len(rows), odds, whose=REFEREE)) - 1]


def give_omen(play: Play) -> Asking[None]:
    if (row := (yield from draw(play, "An omen of what?"))) is None:
        play.notices.append("An omen. Give signs of an enemy, as if it were about to appear.")
    else:
        play.notify("An omen", row.omen or f"Give signs of this: {row.text}")
