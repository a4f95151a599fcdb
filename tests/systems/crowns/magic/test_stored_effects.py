"""Timed effects in campaign files and exports.

The app of format 1 saved the campaign in format_1/. Its first adventurer drank Strength and then Dispelling. The second
drank Strength and a homebrew potion named “dispelling”, of +3 to VIT saves, and has a homebrew feat.
"""

import csv
import gzip
import json
from pathlib import Path

import pytest

from crowns_desktop.cli import main
from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.content import library
from crowns_desktop.engine.modifiers.terms import Term
from crowns_desktop.exchange.writers import items_csv
from crowns_desktop.model import format_1_bonuses
from crowns_desktop.model.modifier import Modifier
from crowns_desktop.session import Session
from crowns_desktop.systems.crowns import catalog, effects
from crowns_desktop.systems.crowns.character import modifiers, situations
from crowns_desktop.systems.crowns.state import character_state, under
from crowns_desktop.systems.crowns.terms import type_of
from crowns_desktop.systems.crowns.time import clock
from crowns_desktop.systems.crowns.traits import traits_of
from tests.systems.homebrew import moves

SAVED = Path(__file__).with_name("format_1")


def old_file(folder):
    (path := folder / "old.crowns").write_bytes(gzip.decompress((SAVED / "potions.crowns.gz").read_bytes()))
    return path


def imported(folder):
    path = folder / "new.crowns"
    assert main(["import", str(path), str(SAVED / "potions.json")]) == 0
    return path


def helps(session, at, attribute="VIT"):
    found = modifiers.on_save(session.campaign, session.campaign.adventurers[at], attribute, ("save",))
    return [(one.label, one.amount) for one in found]


@pytest.mark.parametrize("made", [old_file, imported])
def test_dispelling_still_dispels_and_a_homebrew_potion_still_helps(made, tmp_path):
    with Session.open(made(tmp_path)) as session:
        first, second = session.campaign.adventurers
        assert under(first, "dispelling") and not under(second, "dispelling")
        assert (helps(session, 0), helps(session, 1)) == ([], [("Strength", 5), ("dispelling", 3)])
        session.do(intent(clock.wait, 1))
        assert helps(session, 0) == [("Strength", 5)]
        assert "Dispelling ends for New adventurer" in [line.title for line in session.file.log()]


@pytest.mark.parametrize("made", [old_file, imported])
def test_a_homebrew_feat_still_waits_for_the_books_situation(made, tmp_path):
    with Session.read(made(tmp_path)) as session:
        (bonus,) = modifiers.from_feats(session.campaign, session.campaign.adventurers[1], ("save",), "WIL")
        assert bonus == Term("Grave sense", 4, situations.UNHOLY)


def from_csv(folder):
    """The library as format 1 wrote it, with no column for modifiers."""
    with (table := folder / "library.csv").open("w", encoding="utf-8", newline="") as file:
        cards = json.loads((SAVED / "potions.json").read_bytes())["library"]
        rows = [(card["name"], card["kind"], json.dumps(card["traits"])) for card in cards]
        csv.writer(file).writerows([("name", "kind", "traits"), *rows])
    path = folder / "new.crowns"
    assert main(["import", str(path), str(table)]) == 0
    return path


@pytest.mark.parametrize("made", [old_file, imported, from_csv])
def test_a_homebrew_cards_bonus_becomes_its_modifier(made, tmp_path):
    with Session.read(made(tmp_path)) as session:
        potion, feat = (card.modifiers for card in library.cards(session.campaign))
        assert potion == (moves(3, "save", attribute="VIT"),)
        assert [(one.on, one.attribute, one.amount) for one in feat] == [({"save"}, "WIL", 4)]
        assert situations.meant_by(feat[0].when) == situations.UNHOLY


def test_a_bonus_that_was_removed_stays_removed_through_a_spreadsheet(tmp_path):
    with Session.open(old_file(tmp_path)) as session:
        for card in library.cards(session.campaign):
            session.do(intent(library.set_modifiers, card.id, ()))
        (table := tmp_path / "library.csv").write_bytes(b"".join(items_csv.of_library(session.campaign)))
    assert main(["import", str(tmp_path / "new.crowns"), str(table)]) == 0
    with Session.read(tmp_path / "new.crowns") as session:
        assert [card.modifiers for card in library.cards(session.campaign)] == [(), ()]


def test_a_bottle_has_its_modifier_at_each_step_of_the_old_history(tmp_path):
    seen = set()
    with Session.open(old_file(tmp_path)) as session:
        for step, more in ((session.undo, lambda: session.file.to_undo), (session.redo, lambda: session.file.to_redo)):
            while more():
                step()
                seen |= {item.modifiers for item in session.campaign.items.values() if item.name == "dispelling"}
    assert seen == {(moves(3, "save", attribute="VIT"),)}


def test_a_conditions_penalty_becomes_its_modifier_unless_another_game_had_adopted_it():
    traits = {"penalty": 2, "on": "SEN", "fields": {"penalty": "2", "on": "SEN saves"}}
    (found,) = format_1_bonuses.of_card("condition", traits)
    assert Modifier(**found) == moves(-2, "save", attribute="SEN")
    assert format_1_bonuses.of_card("condition", {**traits, "fields": {"rest": "Never"}}) == []


def test_the_old_history_has_the_keys_too(tmp_path):
    def running():
        return [tuple(character_state(one).effects) for one in session.campaign.adventurers]

    with Session.open(old_file(tmp_path)) as session:
        back = [running()]
        while session.file.to_undo:
            session.undo()
            back.append(running())
        assert [("strength",), ()] in back and back[-1] == []
        for earlier in reversed(back[:-1]):
            session.redo()
            assert running() == earlier
        assert running() == [("strength", "dispelling"), ("own dispelling", "strength")]


@pytest.mark.parametrize("made", [old_file, imported])
def test_an_export_spells_them_as_it_always_has(made, tmp_path):
    path = tmp_path / "out.json"
    assert main(["export", str(made(tmp_path)), "-o", str(path)]) == 0
    now, then = (json.loads(one.read_bytes())["characters"] for one in (path, SAVED / "potions.json"))
    assert [one["extras"] for one in now] == [one["extras"] for one in then]


@pytest.mark.parametrize("name", ["Bog tea", "Dispelling", "Orb of light", "Understanding", "service", "own brew"])
def test_a_homebrew_potion_keeps_an_effect_of_its_own_through_a_file(name):
    extras = {"effects": {(effect := effects.of_potion("", name)): 3}}
    assert effect.startswith("own ") and effects.label(effect).startswith(name)
    assert effects.extras_from_file(effects.extras_for_file(extras)) == extras


def test_every_potion_and_timed_spell_of_the_book_has_a_key():
    assert tuple(map(type_of, catalog.groups()["potions"])) == effects.POTIONS
    deeds = (deed for card in catalog.groups()["grimoires"] for deed in traits_of(card).does.values())
    keys = {effects.from_spelling(deed.name) for deed in deeds if deed.do == "timed"}
    assert keys == {"overgrowth", "orb-of-light", "understanding", "babbling", "invisible", "darkness", "command"}
