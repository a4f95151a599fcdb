"""Names for people and places, rolled on the spot."""

from random import Random

from crowns_desktop.model.referee.settlement import Named, Npc, RolledName, Settlement
from crowns_desktop.rules.crowns.generators.chance import chance_of, throw
from crowns_desktop.rules.crowns.names import people
from crowns_desktop.rules.crowns.settlements import towns
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking

REMEMBERED = 8
_TRIES = 20


def place_name(chance: Random) -> str:
    beginning: str = chance.choice(people()["place_beginnings"])
    endings: list[str] = [one for one in people()["place_endings"] if one[0] != beginning[-1]]
    return beginning + chance.choice(endings)


def _fresh_place_name(play: Play) -> str:
    chance, taken = chance_of(play), {town.name for town in play.campaign.kept(Settlement)}
    names = [place_name(chance) for _ in range(_TRIES)]
    return next((name for name in names if name not in taken), names[0])


def add_settlement(play: Play, size: int) -> None:
    towns.add(play, _fresh_place_name(play), size)


def person_name(play: Play, face: int) -> str:
    """Read down the d100 table from `face`, past the names that adventurers and kept people already bear."""
    names: list[str] = people()["names"]
    taken = {one.name for one in play.campaign.characters.values()} | {one.name for one in play.campaign.kept(Npc)}
    return next((name for name in (*names[face - 1 :], *names) if name not in taken), names[face - 1])


def _remember(play: Play, name: str, kind: Named) -> None:
    play.name = "roll a name"
    play.add(RolledName, name=name, sort=kind)
    for old in [one for one in play.campaign.kept(RolledName) if one.sort == kind][:-REMEMBERED]:
        play.remove(old)


def roll_person(play: Play, ask: bool = False) -> Asking[None]:
    faces = yield from throw(play, "A name", (100,), "Each of the hundred is as likely.", ask)
    _remember(play, name := person_name(play, faces[0]), "person")
    play.log("A name", name, faces)


def roll_place(play: Play) -> None:
    _remember(play, name := _fresh_place_name(play), "place")
    play.log("A place name", name)
