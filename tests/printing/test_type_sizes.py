"""Nothing prints under 6 pt, as measured in the PDF."""

from math import hypot
from random import Random

import pytest
from pypdfium2 import raw

from crowns_desktop.model.maps import World
from crowns_desktop.model.values import replace
from crowns_desktop.printing.job import PAPERS
from crowns_desktop.session import Session
from crowns_desktop.systems.registry import SYSTEMS
from tests.helpers import Game
from tests.printing.pdfs import printed
from tests.systems.crowns.referee.world.maps import change, lay_small

EVERYTHING = {
    "spells": "all",
    "feats": "all",
    "summary": True,
    "referee": True,
    "referees_map": True,
    "players_map": True,
    "backs": True,
    "by_owner": True,
}


def too_small(pdf):
    found = set()
    for page in pdf.pages:
        for text in page.objects(raw.FPDF_PAGEOBJ_TEXT, depth=5):
            size, holder = text.get_font_size(), text
            while holder:
                size *= hypot(*holder.get_matrix().get()[:2])
                holder = holder.container
            if size < 5.995:
                found.add((text.extract(), round(size, 2)))
    return found


@pytest.fixture(scope="module", params=SYSTEMS)
def sample(request, tmp_path_factory):
    game = Game(request.param)
    with Session.create(tmp_path_factory.mktemp("sample") / "a.crowns", request.param, Random(1), sample=True) as made:
        game.campaign = made.campaign
    return game


@pytest.mark.parametrize("paper", PAPERS)
def test_on_any_kind_of_page(sample, paper):
    sample.put(replace(sample.campaign.adventurers[0], name="Wilhelmina " * 7, xp=9_999_999))
    for options in (EVERYTHING, {"what": "sheets", "sheets": "blank"}, {"what": "sheets", "fillable": True}):
        assert too_small(printed(sample, paper=paper, **options)) == set()


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("width", "height"), [(150, 150), (150, 31), (60, 150), (80, 60)])
def test_on_the_largest_maps(game, paper, width, height):
    game.do(lay_small)
    change(game, World, "world", width=width, height=height, name="A very long name " * 4)
    pdf = printed(game, paper=paper, referees_map=True)
    assert "Harton" in pdf.pages[0].text and too_small(pdf) == set()
