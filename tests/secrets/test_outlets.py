"""No marker reaches anything that is made for players. Each outlet is also shown to hold something of theirs."""

import base64
import zlib

import pytest

from crowns_desktop.exchange.writers import campaign_json
from crowns_desktop.printing.document import render
from crowns_desktop.printing.images.files import write_images
from crowns_desktop.printing.job import PrintJob
from crowns_desktop.printing.printed_cards import mark_printed
from crowns_desktop.printing.selection import select
from crowns_desktop.systems.registry import SYSTEMS
from tests.exchange.trade import jpeg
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


def test_the_referees_map_holds_the_secrets(table):
    game, _ = table
    assert found(render(game.campaign, game.system, PrintJob("sheets", referees_map=True), image).pdf)


def test_a_printed_card_of_an_unidentified_tile_is_not_new_again(game):
    game.give(game.adventurer(), "potion-healing", traits={"unidentified": True}, picture=MARKER)
    assert select(game.campaign, game.system, PrintJob("cards", carried="new")).carried
    game.do(mark_printed, render(game.campaign, game.system, PrintJob("cards"), image).fingerprints)
    assert select(game.campaign, game.system, PrintJob("cards", carried="new")).carried == []
