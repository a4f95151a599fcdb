"""Whatever is typed or imported gives a result or a refusal. CROWNS_FUZZ=50 runs each test fifty times as long."""

import json
import os
from collections import defaultdict
from contextlib import suppress
from datetime import date
from functools import reduce
from operator import getitem

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crowns_desktop.engine.dice.dice import fits, read_faces
from crowns_desktop.engine.maps.atlas import atlas_of, whereabouts
from crowns_desktop.exchange.writers import campaign_json, journal_markdown
from crowns_desktop.model.numbers import read_number
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.printing.document import render
from crowns_desktop.printing.job import PrintJob
from crowns_desktop.printing.maps.layout import lay_out
from crowns_desktop.printing.pdf import fonts
from crowns_desktop.session import Session
from crowns_desktop.systems.crowns.homebrew.formula_fields import Formula, Wording
from crowns_desktop.systems.registry import REFEREE_RECORDS
from crowns_desktop.views import journal, overview
from crowns_desktop.views.screens import PageScreen
from tests.exchange.readers.test_bad_json import VALUES, paths
from tests.exchange.trade import bring, jpeg
from tests.helpers import Game

LONGER = int(os.environ.get("CROWNS_FUZZ", "1"))
_PIECES = [*"0169+-−*/x×÷()[]{},.' dc%٣²_\0\n", "00", "999999999", "SUM", "[DICE]", "high", "and", "-" * 150, "(" * 99]
TYPED = st.text(max_size=40) | st.lists(st.sampled_from(_PIECES), max_size=14).map("".join)


@settings(max_examples=150 * LONGER)
@given(TYPED, st.sampled_from([(6,), (6, 6, 6), (100,), (20, 4)]))
def test_dice_numbers_and_formulas(typed, dice):
    with suppress(Refusal):
        assert fits(read_faces(typed, dice), dice)
    with suppress(Refusal):
        assert abs(read_number(typed)) < 10**12
    for field in (Formula("key", "Formula", "line"), Wording("key", "Wording", "text")):
        with suppress(Refusal):
            field.tidy(typed)


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    """The export, and its paths by field, so that a rare field is changed as often as a common one."""
    with Session.create(tmp_path_factory.mktemp("sample") / "Sample.crowns", sample=True) as session:
        text = b"".join(campaign_json.whole(session.campaign, session.file.log(), session.file.image)).decode()
    fields = defaultdict(list)
    for path in paths(json.loads(text)):
        fields[tuple(key for key in path if isinstance(key, str))].append(path)
    return text, list(fields.values())


def mutate(data, document, alike):
    path = data.draw(st.sampled_from(alike))
    holder, key = reduce(getitem, path[:-1], document), path[-1]
    old, ids = holder[key], [one["id"] for kind in REFEREE_RECORDS for one in document[kind.PLURAL]]
    if isinstance(old, bool):
        near = [not old]
    elif isinstance(old, int | float):
        near = [0, 1, -1, 20, 99, 150, 999, 9_999_999, -9_999_999]
    elif isinstance(old, list):
        near = [[], old[:1], old * 2, old[::-1], ["gone"]]
    elif isinstance(old, dict):
        near = [{}, {**old, "id": "other"}, {f"{name}?": value for name, value in old.items()}]
    else:
        near = ["", "gone", "W" * 80, "<b>&\N{CROWN}", "../x", "fight", None, data.draw(st.sampled_from(ids))]
    others = [reduce(getitem, other, document) for other in alike[:8]]
    way = data.draw(st.integers(0, 9))
    if way == 9:
        del holder[key]
    else:
        holder[key] = data.draw(VALUES if way == 8 else st.sampled_from(others if way > 5 else near))


def show_everything(game):
    campaign, system = game.campaign, game.system
    for screen in system.screens_of(PageScreen):
        for tab in screen.page(campaign, "").tabs or [""]:
            screen.page(campaign, tab)
    overview.page(campaign, system)
    overview.for_players(campaign, system)
    for tab in journal.page(campaign, "", date.min).tabs:
        journal.page(campaign, tab, date.min)
    "".join(journal_markdown.pieces(campaign, game.log[::-1]))
    for atlas in filter(None, (atlas_of(campaign, True), atlas_of(campaign, False))):
        layout = lay_out(atlas, fonts.measure)
        if party := whereabouts(campaign):
            layout.party_at(party)
    render(campaign, system, PrintJob("referee", "a4"), lambda digest: jpeg())


@settings(max_examples=25 * LONGER)
@given(data=st.data())
def test_any_edit_of_the_samples_export_is_refused_or_can_be_shown_and_printed(sample, data):
    text, fields = sample
    document, game = json.loads(text), Game()
    for at in range(data.draw(st.integers(1, 3))):
        # An earlier edit may have taken the place away.
        with suppress(*(LookupError, TypeError, AttributeError) if at else ()):
            mutate(data, document, data.draw(st.sampled_from(fields)))
    try:
        bring(game, document)
    except Refusal:
        return
    show_everything(game)
