"""The sample campaign's monsters, which are our own."""

from crowns_desktop.engine.play import Play
from crowns_desktop.model.skirmish import Skirmish
from crowns_desktop.systems.crowns2.records import Foe, Monster


def add_monsters(play: Play) -> None:
    play.name = "add the sample’s monsters"
    hound = play.add(
        Monster,
        name="Barrow hound",
        art="monster-wolf",
        resolve=2,
        attack=9,
        stunt="Harry",
        notes="Digs up what was buried with silver, and will not cross running water.",
    )
    play.add(
        Monster,
        name="Toll knight",
        art="monster-knight",
        resolve=5,
        attack=12,
        die=12,
        armor="chain",
        dodges=False,
        parries=True,
        stunt="Stagger",
        notes="Still keeps a bridge that fell a century ago. A coin of the old king satisfies him.",
    )
    plan = play.add(Skirmish, name="Hounds at the ford", notes="They wait on the near bank.")
    for number in (1, 2, 3):
        play.append(Foe.from_fields({**dict(hound), "name": f"{hound.name} {number}", "skirmish": plan.id}))
