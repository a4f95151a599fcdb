import pytest

from crowns_desktop.cli import main
from crowns_desktop.model.values import replace
from crowns_desktop.printing import kit
from crowns_desktop.printing.job import Printed, PrintJob
from crowns_desktop.systems.registry import SYSTEMS
from tests.helpers import Game, refused
from tests.printing.pdfs import Pdf, letters, printed


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_kit_has_new_adventurers_their_cards_and_the_rules_and_nothing_of_the_party(system):
    game = Game(system)
    game.put(replace(game.who(game.by_chance(game.system.creation.roll_adventurer).focus), name="Old Hand"))
    rolled, _ = kit.to_print(game.campaign, game.system, PrintJob(kit=4))
    pdf = printed(game, kit=4, sheets="none", carried="new")
    assert len(rolled.adventurers) == 4 and "Old Hand" not in pdf.text and pdf.fingerprints == {}
    assert all(who.name in page.text for who, page in zip(rolled.adventurers, pdf.pages, strict=False))
    cards = letters(" ".join(page.text for page in printed(game, "cards", kit=4).pages[:-1]))
    assert all(letters(game.system.views.face(item).title) in cards for item in rolled.items.values())
    assert "the rules in brief" in pdf.pages[-1].text


@pytest.mark.parametrize("system", ["crowns", "odd"])
def test_no_background_or_name_comes_twice(system):
    game = Game(system)
    adventurers = kit.to_print(game.campaign, game.system, PrintJob(kit=20))[0].adventurers
    assert len({who.background for who in adventurers}) == len({who.name for who in adventurers}) == 20


def test_a_game_without_backgrounds_fills_the_largest_kit(monkeypatch):
    monkeypatch.setattr(kit, "_MOST_TRIES", 3)
    game = Game("crowns2")
    assert len(kit.to_print(game.campaign, game.system, PrintJob(kit=36))[0].adventurers) == 36


def test_more_adventurers_than_there_are_backgrounds_are_refused(game, monkeypatch):
    monkeypatch.setattr(kit, "_MOST_TRIES", 3)
    assert "different adventurers. Ask for fewer" in refused(printed, game, kit=37)


def test_the_command_rolls_the_same_kit_from_a_seed_and_leaves_the_campaign_alone(tmp_path):
    file, output = tmp_path / "a.crowns", tmp_path / "kit.pdf"
    assert main(["new", str(file)]) == 0
    before = file.read_bytes()

    def text(seed):
        assert main(["print", str(file), "-o", str(output), "--kit", "2", "--seed", seed]) == 0
        return Pdf(Printed(output.read_bytes())).text

    assert text("1") == text("1") != text("2")
    assert file.read_bytes() == before
