"""The dice of a faction turn, which any faction's intelligence may have rolled again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from crowns_desktop.engine import questions
from crowns_desktop.engine.dice.dice import Faces
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import REFEREE, Asking, Option
from crowns_desktop.systems.crowns.referee.factions import possessions, turn_order
from crowns_desktop.systems.crowns.referee.factions.records import Faction

_STAND = "stand"


@dataclass(frozen=True)
class RollPreview:
    """What the dice would mean if they stood."""

    text: str
    loser: str = ""
    """The faction that would want a reroll."""
    die: int = 0
    """The die that it would pick."""


def offer_rerolls(
    play: Play, faces: Faces, sides: int, names: Sequence[str], read: Callable[[Faces], RollPreview]
) -> Asking[Faces]:
    """`names` has a name for each die."""
    while turn_order.current(play.campaign):
        reading = read(faces)
        spies = [
            (one, possessions.ready(play.campaign, one.id, "intelligence")) for one in play.campaign.in_order(Faction)
        ]
        ways = {
            f"{faction.id} {at}": (faction, held[0], at)
            for faction, held in sorted(spies, key=lambda pair: pair[0].id != reading.loser)
            for at in range(len(faces))
            if held
        }
        if not ways:
            break
        wanted = f"{reading.loser} {reading.die}"
        options = (
            Option(
                key,
                f"{faction.name}: reroll {names[at]}",
                f"Exhausts: {asset.name}",
                suggested=key == wanted,
                costs=True,
            )
            for key, (faction, asset, at) in ways.items()
        )
        stand = Option(_STAND, "Let it stand", suggested=wanted not in ways)
        if (
            key := (yield from questions.choose("Does anyone’s intelligence step in?", (stand, *options), reading.text))
        ) == _STAND:
            break
        faction, asset, at = ways[key]
        possessions.exhaust(play, asset)
        face = yield from questions.die(f"Reroll {names[at]}", sides, f"It showed {faces[at]}.", whose=REFEREE)
        play.log(
            f"{faction.name} has {names[at]} rerolled",
            f"The {faces[at]} is now {face}. Exhausted: {asset.name}.",
            (face,),
        )
        faces = (*faces[:at], face, *faces[at + 1 :])
    return faces


def die(play: Play, faction: Faction, title: str, sides: int, text: str, good: int) -> Asking[int]:
    """One die, which the faction would reroll if it showed less than `good`."""

    def read(faces: Faces) -> RollPreview:
        return RollPreview(f"{title}: the d{sides} shows {faces[0]}. {text}", faction.id if faces[0] < good else "")

    faces = yield from questions.roll(title, (sides,), text, whose=REFEREE)
    return (yield from offer_rerolls(play, faces, sides, ("the die",), read))[0]
