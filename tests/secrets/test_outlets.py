"""No marker reaches anything that is made for players. Each outlet is also shown to hold something of theirs."""

import base64
import zlib

import pytest

from crowns_desktop.engine.dungeons import editing
from crowns_desktop.exchange.writers import campaign_json
from crowns_desktop.model.dungeons import Room
from crowns_desktop.model.item import Card
from crowns_desktop.model.values import replace
from crowns_desktop.printing.document import render
from crowns_desktop.printing.images.files import write_images
from crowns_desktop.printing.job import PrintJob
from crowns_desktop.printing.printed_cards import mark_printed
from crowns_desktop.printing.selection import select
from crowns_desktop.systems.registry import SYSTEMS
from tests.exchange.trade import jpeg
from tests.printing.dungeons import digging
from tests.printing.pdfs import Pdf
from tests.secrets.planting import MARKER, with_secrets
from tests.secrets.searching import found

JOBS = {
    "everything": PrintJob(backs=True, spells="theirs", feats="theirs", summary=True, players_map=True),
    "empty sheets": PrintJob(sheets="empty", carried="new"),
    "fillable": PrintJob(fillable=True),
}


def image(digest):
    """A secret picture's hash has the marker, which thus follows the picture wherever it goes."""
    return jpeg() + digest.encode()


@pytest.fixture(scope="module", params=SYSTEMS)
def table(request):
    return with_secrets(request.param)


def test_the_search_sees_through_packing():
    assert found(b'{"state": "%s"}' % base64.b64encode(zlib.compress(f"a {MARKER.upper()} b".encode())))


def test_a_characters_file(table):
    game, who = table
    file = b"".join(campaign_json.of_character(game.campaign, who, image))
    assert found(file, "Edith") and found(file) == []


def test_files_for_referees_hold_the_secrets(table):
    game, who = table
    assert found(b"".join(campaign_json.of_character(game.campaign, who, image, with_secrets=True)))
    assert found(b"".join(campaign_json.whole(game.campaign, [], image)))


@pytest.mark.parametrize("job", JOBS)
def test_printed_pages(table, job):
    game, _ = table
    printed = render(game.campaign, game.system, JOBS[job], image)
    assert found(printed.pdf, "Edith") and found(printed.pdf) == []
    assert MARKER not in repr(printed.warnings)
    if JOBS[job].fillable:
        assert found(printed.pdf, "house_rules"), "the search must reach the file in the hidden fields"


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("kind", ["png", "svg"])
def test_pictures_of_cards_and_sheets(table, tmp_path, kind):
    """No search can read a PNG, so it must be the same whatever the secrets are."""

    def files(game, folder):
        write_images(folder, render(game.campaign, game.system, PrintJob(), image).pieces, kind, False)
        return {path.name: path.read_bytes() for path in folder.iterdir()}

    game, _ = table
    made = files(game, tmp_path / "one")
    assert made and made == files(with_secrets(game.system.id, 1)[0], tmp_path / "other")
    assert [hit for name, content in made.items() for hit in found(name.encode() + content)] == []


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("view", ["players", "room"])
def test_a_dungeons_pages_for_players(system, view):
    """Walls cannot be searched, so they must also look the same whether or not a room lies behind them."""

    def dig(play, secrets):
        level = digging.new_level(play)
        porch = digging.room(play, level, 0, 0, name="Porch", secret=MARKER, seen=True, visited=True)
        if secrets:
            editing.join(play, porch, digging.room(play, level, 4, 0, name=MARKER, aloud=MARKER), "secret-door")
            play.put(replace(editing.add_obstacle(play, porch, "trap"), name=MARKER))
            editing.add_to_hoard(play, editing.add_hoard(play, porch).id, Card(name=MARKER))

    def pages(secrets):
        game, _ = with_secrets(system, secrets)
        game.do(dig, secrets)
        rooms = tuple(one.id for one in game.campaign.in_order(Room) if one.name == "Porch")
        printed = render(game.campaign, game.system, PrintJob("dungeons", dungeon_view=view, rooms=rooms), image)
        assert found(printed.pdf, "Barrow" if view == "players" else "Porch") and found(printed.pdf) == []
        assert MARKER not in repr((printed.warnings, [piece.name for piece in printed.pieces]))
        return [page.picture() for page in Pdf(printed).pages]

    assert pages(0) == pages(1)


def test_the_referees_map_holds_the_secrets(table):
    game, _ = table
    assert found(render(game.campaign, game.system, PrintJob("sheets", referees_map=True), image).pdf)


def test_a_printed_card_of_an_unidentified_tile_is_not_new_again(game):
    game.give(game.adventurer(), "potion-healing", traits={"unidentified": True}, picture=MARKER)
    assert select(game.campaign, game.system, PrintJob("cards", carried="new")).carried
    game.do(mark_printed, render(game.campaign, game.system, PrintJob("cards"), image).fingerprints)
    assert select(game.campaign, game.system, PrintJob("cards", carried="new")).carried == []
