"""The sample campaign's monsters, which are our own."""

from crowns_desktop.engine.play import Play
from crowns_desktop.model.skirmish import Skirmish
from crowns_desktop.systems.odd.records import Foe, Monster


def add_monsters(play: Play) -> None:
    play.name = "add the sample’s monsters"
    crawler = play.add(
        Monster,
        name="Flue crawler",
        art="monster-giant-spider",
        hp=2,
        strength=7,
        dexterity=14,
        will=6,
        notes="Nests in cold chimneys, and steals anything warm.",
    )
    play.add(
        Monster,
        name="Brass bailiff",
        art="monster-golem",
        hp=7,
        strength=15,
        dexterity=6,
        armor=2,
        damage="d8",
        notes="Collects the debts of a bank long closed. It honours any receipt.",
    )
    plan = play.add(Skirmish, name="The cold foundry", notes="They drop on whoever carries the light.")
    for number in (1, 2, 3):
        play.append(Foe.from_fields({**dict(crawler), "name": f"{crawler.name} {number}", "skirmish": plan.id}))
