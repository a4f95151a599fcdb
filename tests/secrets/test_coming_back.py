"""A character with an unidentified tile goes from the referee to the player and back, by real files."""

import json
from dataclasses import dataclass
from pathlib import Path
from random import Random

import pytest

from crowns_desktop.cli import main
from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.inventory import moves, tiles
from crowns_desktop.model.item import Place
from crowns_desktop.model.values import replace
from crowns_desktop.session import Session
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.gear import enchanting, gear, stand_ins
from crowns_desktop.systems.crowns.traits import traits_of, with_traits
from tests.secrets.planting import MARKER
from tests.secrets.searching import found

POTION = replace(catalog.card("potion-healing"), name=f"Tears of {MARKER}", text=MARKER, price=900)
SWORD = enchanting.made_as(catalog.card("sword"), "vorpal")


@dataclass
class Side:
    path: Path

    def do(self, rule, *args):
        with Session.open(self.path) as session:
            session.do(intent(rule, *args))

    @property
    def campaign(self):
        with Session.read(self.path) as session:
            return session.campaign

    def tile(self, kind):
        (item,) = [item for item in self.campaign.items.values() if item.kind == kind]
        return item

    def export(self, *flags):
        file, name = self.path.with_suffix(".json"), self.campaign.adventurers[0].name
        assert main(["export", str(self.path), "-o", str(file), "--character", name, *flags]) == 0
        return file

    def take(self, file):
        assert main(["import", str(self.path), str(file)]) == 0


def side(path, role, start=()):
    Session.create(path, "crowns", Random(path.name), start=start, role=role).close()
    return Side(path)


def loot(play):
    play.system.creation.blank_adventurer(play)
    for card in (POTION, SWORD):
        tiles.gain(play, with_traits(card, unidentified=True), play.focus, None)


def swing(play, item_id):
    play.name = "swing"
    play.put(with_traits(gear.mark(play, item_id), used=True))


@pytest.fixture
def referee(tmp_path):
    return side(tmp_path / "referee.crowns", "referee", [loot])


@pytest.fixture
def player(referee, tmp_path):
    theirs = side(tmp_path / "player.crowns", "player")
    theirs.take(referee.export())
    return theirs


def tells_nothing(file):
    return [word for word in (MARKER, "vorpal", "healing") if found(file.read_bytes(), word)] == []


def test_the_referee_keeps_the_truth_and_takes_what_the_player_did(referee, player):
    potion, sword = referee.tile("potion"), referee.tile("weapon")
    pocket = Place(owner=potion.place.owner, zone="pack", x=2, y=1)
    player.do(moves.move, potion.id, pocket)
    player.do(swing, sword.id)
    referee.take(player.export())
    assert referee.tile("potion") == replace(potion, place=pocket)
    assert referee.tile("weapon") == with_traits(replace(sword, marked=1), used=True)
    assert tells_nothing(referee.export())


def test_a_later_file_reveals_what_was_identified_and_nothing_else(referee, player):
    referee.take(player.export())
    referee.do(enchanting.identify, referee.tile("weapon").id)
    player.do(swing, player.tile("weapon").id)
    player.take(file := referee.export())
    sword = player.tile("weapon")
    assert (gear.known_make(sword), sword.price, sword.marked, traits_of(sword).used) == (
        "vorpal",
        SWORD.price,
        1,
        True,
    )
    assert stand_ins.is_stand_in(player.tile("potion")) and not found(file.read_bytes())


def test_a_file_from_before_it_was_identified_does_not_hide_it_again(referee, player):
    player.do(swing, player.tile("weapon").id)
    referee.do(enchanting.identify, referee.tile("weapon").id)
    referee.take(player.export())
    assert (gear.known_make(referee.tile("weapon")), referee.tile("weapon").marked) == ("vorpal", 1)


def test_a_file_that_names_no_shared_state_never_overwrites_the_truth(referee, player):
    before, file = referee.tile("potion"), player.export()
    document = json.loads(file.read_bytes())
    file.write_text(json.dumps({key: document[key] for key in ("format", "scope", "system", "characters")}))
    referee.take(file)
    assert referee.tile("potion") == before


def test_another_referee_is_sent_the_truth(referee, tmp_path):
    other = side(tmp_path / "other.crowns", "referee")
    other.take(referee.export("--with-secrets"))
    assert (other.tile("potion"), other.tile("weapon")) == (referee.tile("potion"), referee.tile("weapon"))
    assert tells_nothing(other.export())


def test_the_truth_can_follow_a_file_that_lacked_it(referee, player):
    player.take(referee.export("--with-secrets"))
    assert player.tile("potion") == referee.tile("potion")


def test_nothing_that_came_with_secrets_is_passed_on(referee, player, tmp_path):
    other = side(tmp_path / "other.crowns", "referee")
    other.take(referee.export("--with-secrets"))
    other.do(swing, other.tile("weapon").id)
    referee.take(other.export("--with-secrets"))
    file = referee.export()
    assert tells_nothing(file)
    player.take(file)
    referee.take(player.export())
    assert (player.tile("weapon").marked, gear.make_of(referee.tile("weapon"))) == (1, "vorpal")


def test_a_tile_made_unidentified_is_not_named_by_an_earlier_state(referee, player, tmp_path):
    other = side(tmp_path / "other.crowns", "referee")
    referee.do(enchanting.identify, referee.tile("potion").id)
    other.take(referee.export("--with-secrets"))
    other.do(enchanting.conceal, other.tile("potion").id)
    file = other.export()
    assert tells_nothing(file)
    player.take(file)
    other.take(player.export())
    assert stand_ins.is_stand_in(player.tile("potion")) and other.tile("potion").name == POTION.name
