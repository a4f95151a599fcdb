"""Names for people and places, rolled on the spot."""

from crowns_desktop.engine.naming import first_unused
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.systems.crowns.character.names import people, unused_place_name
from crowns_desktop.systems.crowns.referee.generators.chance import throw
from crowns_desktop.systems.crowns.referee.generators.records import NameKind, Npc, RolledName

REMEMBERED = 8


def person_name(play: Play, face: int) -> str:
    """Read down the d100 table from `face`, past the names that adventurers and kept people already bear."""

    taken = {one.name for one in play.campaign.characters.values()} | {one.name for one in play.campaign.in_order(Npc)}
    return first_unused(people()["names"], taken, face - 1)


def _remember(play: Play, name: str, kind: NameKind) -> None:
    play.name = "roll a name"
    play.add(RolledName, name=name, sort=kind)
    for old in [one for one in play.campaign.in_order(RolledName) if one.sort == kind][:-REMEMBERED]:
        play.remove(old)


def roll_person(play: Play, ask: bool = False) -> Asking[None]:
    faces = yield from throw(play, "A name", (100,), "Each of the hundred is as likely.", ask)
    _remember(play, name := person_name(play, faces[0]), "person")
    play.log("A name", name, faces)


def roll_place(play: Play) -> None:
    _remember(play, name := unused_place_name(play.campaign, play.chance()), "place")
    play.log("A place name", name)
