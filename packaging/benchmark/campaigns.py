"""The usual campaign and the large one."""

from collections.abc import Iterator
from contextlib import closing
from itertools import cycle
from pathlib import Path
from random import Random

from crowns_desktop.engine import characters
from crowns_desktop.engine.inventory import slots
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.campaign import Change, Step
from crowns_desktop.model.item import CONDITION, Place
from crowns_desktop.model.journal import Note, Rumor
from crowns_desktop.model.log import LogLine
from crowns_desktop.model.tracker import FIGHT
from crowns_desktop.model.values import replace
from crowns_desktop.session import Session
from crowns_desktop.storage.database.connection import connect, transaction
from crowns_desktop.storage.history import steps
from crowns_desktop.systems.crowns.combat import joining
from crowns_desktop.systems.crowns.referee.encounter import add_foes, bestiary
from crowns_desktop.systems.registry import SYSTEMS, system_named

ADVENTURERS, ITEMS, ON_THE_GROUND, LOG_LINES = 8, 300, 10, 5000
NOTES, RUMORS, WORDS_A_NOTE = 60, 60, 120


def _fill(play: Play, times: int) -> Asking[None]:
    """Adventurers have one follower and two by turns, and everyone one free slot. The other tiles are on the ground or
    in the bank. The party begins alike at any size, so that the same sheets are timed.
    """
    system = system_named(play.campaign.settings.system)
    cards = [card for group in system.content.catalog(None).values() for card in group]
    horse = next(card for card in cards if card.kind == "animal")
    for _ in range(ADVENTURERS * times):
        yield from system.creation.roll_adventurer(play)
    for at, leader in enumerate(play.campaign.adventurers):
        while len(play.campaign.followers_of(leader.id)) < 1 + at % 2:
            yield from system.add_card(play, horse, leader.id, None)
    kinds = ("gear", "weapon", "armor", "grimoire", "potion")
    stock = cycle(card for card in cards if card.kind in kinds and card.slots == 1 and card.kind != CONDITION)
    for one in play.campaign.party():
        while slots.free_slots(play.campaign, one.id, system.inventory.zones(play.campaign, one)) > 1:
            slots.stow(play, slots.new_item(play, next(stock)), one.id)
    spare = range(ITEMS * times - len(play.campaign.items))
    places = (Place(zone="ground" if at < ON_THE_GROUND * times else "bank", x=at) for at in spare)
    play.put_all([replace(slots.new_item(play, next(stock)), place=place) for place in places])
    play.lines.clear()
    characters.rename_campaign(play, "Benchmark")


def _referee(play: Play, times: int) -> Asking[None]:
    """The largest fight that the rules allow, and a well-kept journal. Its words are the catalog's, shuffled."""
    joining.open_fight(play, "Wolves")
    yield from add_foes.add_several(play, FIGHT, bestiary.entry_of(play.campaign, "Wolf").monster, joining.MOST_FOES)
    catalog = system_named(play.campaign.settings.system).content.catalog(None)
    words = [word for group in catalog.values() for card in group for word in card.text.split()]
    chance = Random(1)

    def prose(length: int) -> str:
        return " ".join(chance.choices(words, k=length))

    for _ in range(NOTES * times):
        play.add(Note, title=prose(3), text=prose(WORDS_A_NOTE), date=play.system.date(play.campaign))
    for _ in range(RUMORS * times):
        play.add(Rumor, text=prose(14))
    play.name = "prepare the evening"


def make(path: Path, times: int) -> Path:
    """Every two lines of the log come with a step in the history, which changes one character."""
    with Session.create(path, chance=Random(1)) as session:
        session.do(lambda play: _fill(play, times))
        # The sample's map, towns, factions and warbands, without its party.
        for step in session.system.creation.sample[1:]:
            session.do(step)
        session.do(lambda play: _referee(play, times))
        adventurers = cycle(session.campaign.adventurers)
    with closing(connect(path)) as connection, transaction(connection):
        for number, one in zip(range(LOG_LINES * times // 2), adventurers, strict=False):
            line = LogLine(title=f"{one.name} saves", text="Succeeds against 9 (SEN 9).", dice=(number % 20 + 1,))
            steps.append(connection, Step("a save", (Change(replace(one, xp=one.xp + 1), one),), (line, line)), "")
    return path


def samples(folder: Path) -> Iterator[Path]:
    """One for each game."""
    for system in SYSTEMS:
        Session.create(path := folder / f"sample of {system}.crowns", system, sample=True).close()
        yield path
