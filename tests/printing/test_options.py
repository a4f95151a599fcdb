import io
import re

import pypdfium2
import pytest
from PIL import Image

from crowns_desktop.cli import main
from crowns_desktop.engine.content import library
from crowns_desktop.model.item import CONDITION, CONTENTS, Card
from crowns_desktop.model.values import replace
from crowns_desktop.printing.printed_cards import mark_printed
from crowns_desktop.systems.crowns.traits import with_traits
from crowns_desktop.systems.registry import SYSTEMS
from tests.helpers import Game, at, refused
from tests.printing.pdfs import catalog, printed


def jpeg(colour):
    file = io.BytesIO()
    Image.new("RGB", (16, 16), colour).save(file, "JPEG")
    return file.getvalue()


def is_grey(page):
    red, green, blue = (band.tobytes() for band in page.picture().split())
    return red == green == blue


def test_empty_slots_keep_the_character_and_lose_the_tiles(game):
    game.give(game.adventurer(COR=7), "rope")
    [page] = printed(game, "sheets", sheets="empty").pages
    assert "Edith" in page.text and "COR 7" in page.text
    slots = page.boxes(72, 72)
    assert len(slots) == 10 and not any(map(page.text_in, slots))


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_blank_sheet_has_labels_and_slots_but_nobody(system):
    game = Game(system)
    game.by_chance(game.system.creation.roll_adventurer)
    who = game.campaign.adventurers[0]
    [page] = printed(game, "sheets", "letter", sheets="blank", followers=False, caches=False).pages
    assert all(stat.label.upper() in page.text for stat in game.system.views.sheet(game.campaign, who).stats)
    assert page.boxes(72, 72) and "NAME" in page.text and who.name not in page.text
    assert not [text for text, rect in page.labels if 70 < rect.top < 205 and re.search(r"\d", text)]


def test_followers_can_be_left_out_or_printed_alone(game):
    game.follower(game.adventurer(), "torchbearer")
    assert ["follows" in page.text for page in printed(game, "sheets", followers=False).pages] == [False]
    assert ["follows" in page.text for page in printed(game, "sheets", sheets="none").pages] == [True]


def test_a_cache_prints_its_slots_at_true_size_with_what_it_holds(game):
    who = game.adventurer()
    game.give(who, "rope", place=at(game.give(who, "open-cache"), CONTENTS, 1, 1))
    [page] = printed(game, "sheets", sheets="none").pages
    [rope], free = page.boxes(144, 72), page.boxes(72, 72)
    assert "Open cache" in page.text and "Rope" in page.text_in(rope) and len(free) == 4
    assert (rope.left - free[0].left, rope.top - free[0].top) == pytest.approx((72, 72), abs=0.01)
    assert len(printed(game, "sheets", caches=False).pages) == 1


def test_picked_cards_blank_cards_and_spare_conditions_come_in_their_quantities(game):
    conditions = [card.name for card in catalog(game.system) if card.kind == CONDITION]
    [page] = printed(game, picked=((Card(name="Pebble"), 3),), blank_cards=4, spare_conditions=2).pages
    names = [page.text_in(tile).partition(" ")[0] for tile in page.tiles]
    assert sorted(names) == sorted(["Pebble"] * 3 + [""] * 4 + conditions * 2)


def test_spare_conditions_follow_the_house_rules(game):
    game.put(replace(game.campaign.settings, house_rules={"wounded penalty": 3}))
    assert "−3 to saves" in printed(game, spare_conditions=1).text


def test_too_many_extra_cards_are_refused(game):
    assert "at most 10,000" in refused(printed, game, picked=((Card(name="Pebble"), 10_001),))


def test_a_card_is_new_until_printed_and_again_when_its_face_changes(game):
    who = game.adventurer()
    dagger, _ = game.give(who, "dagger"), game.give(who, "rope")
    game.do(mark_printed, printed(game, "cards", carried="new").fingerprints)
    game.put(replace(game.item(dagger), marked=2))
    assert "Every card has been printed" in refused(printed, game, "cards", carried="new")
    game.put(replace(game.item(dagger), name="Sting"))
    again = printed(game, "cards", carried="new")
    assert "Sting" in again.text and "Rope" not in again.text
    assert list(again.fingerprints) == [dagger]
    assert printed(game, "sheets").fingerprints == {}


def test_dots_can_be_printed_clear(game):
    who = game.adventurer()
    game.give(who, "grimoire-fireball", marked=2)
    game.put(game.who(who).with_track("rations", 1))
    assert [len(page.marked_dots) for page in printed(game).pages] == [3, 2]
    assert [len(page.marked_dots) for page in printed(game, marks=False).pages] == [0, 0]


def test_only_colour_uses_coloured_ink_even_for_pictures(game):
    who = game.adventurer()
    game.give(who, "grimoire-fireball")
    game.put(replace(game.who(who), portrait="hash"))
    image = {"hash": jpeg("red")}.__getitem__
    assert [is_grey(page) for page in printed(game, image=image).pages] == [True, True]
    assert [is_grey(page) for page in printed(game, image=image, colour=True).pages] == [False, False]


def test_different_unidentified_items_print_alike():
    def pages(*entries):
        game = Game()
        who = game.adventurer()
        cache = game.give(who, "open-cache")
        hidden = [game.give(who, entry, picture=entry) for entry in entries]
        hidden.append(game.give(who, entries[0], place=at(cache, CONTENTS)))
        for key in hidden:
            game.put(with_traits(game.item(key), unidentified=True))
        pdf = printed(game, backs=True, colour=True, spells="theirs", image=lambda digest: pytest.fail(digest))
        assert "Unidentified" in pdf.text
        return [(page.text, page.picture().tobytes()) for page in pdf.pages]

    assert pages("grimoire-fireball", "potion-healing") == pages("grimoire-freeze", "potion-heroism")


def test_the_command_prints_the_library_and_never_writes_to_the_campaign(session, tmp_path):
    def shelve(play):
        play.name = "shelve"
        library.shelve(play, [Card(name="Moon key")])

    session.do(shelve)
    session.do(session.system.creation.roll_adventurer)
    copy, output = tmp_path / "copy.crowns", tmp_path / "out.pdf"
    session.save_copy(copy)
    before = copy.read_bytes()
    assert main(["print", str(copy), "-o", str(output)]) == 0
    assert main(["print", str(copy), "-o", str(output), "--what", "library"]) == 0
    with pypdfium2.PdfDocument(output) as document:
        text = " ".join(page.get_textpage().get_text_bounded() for page in document)
    name = session.campaign.adventurers[0].name
    assert "Moon key" in text and "Fireball" in text and name not in text
    assert main(["print", str(copy), "-o", str(output), "--what", "library", "--character", name]) == 1
    assert copy.read_bytes() == before
