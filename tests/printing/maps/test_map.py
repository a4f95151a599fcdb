from itertools import combinations, pairwise

import pypdfium2 as pdfium
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crowns_desktop.engine.maps import editing
from crowns_desktop.engine.maps.atlas import atlas_of
from crowns_desktop.engine.maps.geometry import cross
from crowns_desktop.engine.secrets.known import known_to_players
from crowns_desktop.model.maps import Caption, Route, Site, World
from crowns_desktop.printing.job import PAPERS, PrintJob
from crowns_desktop.printing.layout.page_frame import FOOT, MARGIN, Frame
from crowns_desktop.printing.layout.shapes import Label
from crowns_desktop.printing.maps.collisions import Rect
from crowns_desktop.printing.maps.layout import lay_out
from crowns_desktop.printing.pages.print_context import PrintContext
from crowns_desktop.printing.pages.world_map import map_pages
from crowns_desktop.printing.pdf import fonts
from crowns_desktop.printing.pdf.painter import Painter
from crowns_desktop.systems.crowns.referee.world import drop
from tests.helpers import Game
from tests.systems.crowns.referee.world.maps import change, dropped, lay_small


@pytest.fixture
def game(game):
    game.do(lay_small)
    return game


def pages(game, for_players, paper="a4"):
    campaign = known_to_players(game.campaign, game.system) if for_players else game.campaign
    press = PrintContext(campaign, game.system, PrintJob(), Frame(*PAPERS[paper]), fonts.measure, bytes, print)
    return map_pages(press, for_players)


def printed(game, for_players, paper="a4"):
    painter = Painter(*PAPERS[paper], "Map", colour=False)
    for page in pages(game, for_players, paper):
        painter.page(page)
    return pdfium.PdfDocument(painter.finish())


def text(game, for_players):
    with printed(game, for_players) as pdf:
        return " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pdf)


def check_layout(campaign):
    laid = lay_out(atlas_of(campaign), fonts.measure)
    miles = [
        Rect.around(complex(label.x, label.y - label.size / 3), fonts.measure(label.text, "regular") * label.size, 7)
        for label in laid.shapes
        if isinstance(label, Label) and label.text.isdigit()
    ]
    taken = [*laid.drawings.values(), *laid.words.values(), *miles]
    assert not any(one.meets(other) for one, other in combinations(taken, 2))
    assert all(laid.bounds.holds(rect.centre) for rect in taken)
    for one, other in combinations((list(pairwise(line[::5])) for line in laid.lines.values()), 2):
        assert not any(cross(a, b) for a in one for b in other if abs(a[0] - b[0]) < 25)


@settings(max_examples=20)
@given(st.integers(1, 999_999), st.integers(7, 35))
def test_no_words_or_drawings_collide_and_no_drawn_lines_cross(seed, dice):
    check_layout(dropped(seed, dice).campaign)


def test_one_seed_draws_one_picture():
    one, other = dropped(5), dropped(6)
    other.do(drop.drop, 14, 5)
    assert pages(one, False) == pages(other, False)


def test_the_players_map_is_the_same_as_if_the_secrets_did_not_exist(game):
    game.put(Route(id="dash", name="Off-road", way="off-road", start="town", end="maze", miles=36, danger=2))
    game.put(Caption(id="lair", name="The lair", x=40, y=20, hidden=True))
    game.put(Site(id="cave", name="Dragon cave", x=40, y=8, hidden=True, note="Smoke rises."))
    game.put(Route(id="way", name="Scorched way", start="lake", end="cave", note="Hot."))
    change(game, Site, "lake", note="Good fishing.", secret="A kelpie.")
    with_secrets = pages(game, True)
    referees, players = text(game, False), text(game, True)
    for secret in ("Dragon cave", "The lair", "A kelpie.", "Underhill", "Overgrown path", "36", "hidden", "Smoke"):
        assert secret in referees and secret not in players
    assert "1. Large lake Good fishing." in players and "2. Large lake Good fishing. Secret:" in referees
    for key in ("lair", "cave", "path"):
        game.do(editing.erase, key)
    change(game, Route, "dash", miles=9, danger=1)
    change(game, Site, "maze", settlement=None)
    assert pages(game, True) == with_secrets


def test_there_are_no_pages_without_a_map_and_one_without_notes(game):
    assert len(pages(game, True)) == 1
    game.campaign = Game().campaign
    assert pages(game, False) == []


@pytest.mark.parametrize(("width", "height", "turned"), [(54, 31, True), (30, 50, False)])
@pytest.mark.parametrize("paper", PAPERS)
def test_the_map_is_turned_if_that_makes_it_larger_and_long_notes_keep_inside_the_margins(
    game, paper, width, height, turned
):
    change(game, World, "world", width=width, height=height)
    change(game, Site, "lake", secret="Deep and cold. " * 1300)
    assert pages(game, False, paper)[0][0].upright == turned
    with printed(game, False, paper) as pdf:
        assert len(pdf) > 2
        for page in pdf:
            ink = page.render().to_pil().convert("L").point(lambda grey: 255 * (grey < 200)).getbbox()
            assert min(ink[:2]) >= MARGIN - 2
            assert ink[2] <= page.get_width() - MARGIN + 2 and ink[3] <= page.get_height() - FOOT + 2


def test_sites_on_one_spot_with_the_longest_names_still_print(game):
    change(game, Site, "lake", x=10, y=10, name="W" * 80, art="no such drawing")
    change(game, World, "world", width=20, height=20, name="Long " * 16)
    assert "Harton" in text(game, False)


def test_a_narrow_map_keeps_its_legend_inside_and_its_names_whole(game):
    change(game, World, "world", width=20, height=150)
    change(game, Site, "lake", name="Thornbourneshire")
    laid = lay_out(atlas_of(game.campaign), fonts.measure, 5)
    labels = [shape for shape in laid.shapes if isinstance(shape, Label)]
    legend = [label for label in labels if label.align == "right"]
    assert len(legend) > 1 and all(laid.bounds.holds(complex(label.x - 50, label.y)) for label in legend)
    assert "Thornbourneshire" in [label.text for label in labels]


def test_a_short_key_shares_the_maps_page(game):
    game.put(Site(id="far", name="Far tower", x=150, y=8))
    change(game, Site, "lake", note="Good fishing.")
    assert len(pages(game, True)) == 1 and "1. Large lake Good fishing." in text(game, True)
