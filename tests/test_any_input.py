"""Whatever is typed or imported gives a result or a refusal. CROWNS_FUZZ=50 runs each test fifty times as long."""

import os
from contextlib import suppress
from datetime import date
from itertools import count
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.content import chart_edits, library
from crowns_desktop.engine.dice.dice import fits, read_faces
from crowns_desktop.engine.maps.atlas import atlas_of, whereabouts
from crowns_desktop.engine.procedure import Procedure
from crowns_desktop.engine.secrets.known import known_to_players
from crowns_desktop.exchange.writers import campaign_json, journal_markdown
from crowns_desktop.model import maps
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Homebrew, Item
from crowns_desktop.model.numbers import read_number
from crowns_desktop.model.referee_record import RefereeRecord
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.printing.document import render
from crowns_desktop.printing.job import PrintJob
from crowns_desktop.printing.maps.layout import lay_out
from crowns_desktop.printing.pdf import fonts
from crowns_desktop.session import Session
from crowns_desktop.systems.crowns.homebrew.formula_fields import Formula, Wording
from crowns_desktop.systems.registry import SYSTEMS
from crowns_desktop.systems.validation import invalid_records, require_valid
from crowns_desktop.views import journal, overview
from crowns_desktop.views.screens import MapScreen, PageScreen, StoreScreen
from tests.exchange.edits import Editor
from tests.exchange.readers.test_bad_json import VALUES
from tests.exchange.trade import bring, jpeg
from tests.helpers import Game, ways_to_answer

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


def furnish(play):
    """A card of each kind in the library, and every table changed."""
    play.name = "set up"
    library.shelve(play, [kind.blank for kind in play.system.content.card_kinds()])
    for key in play.system.content.charts():
        with suppress(Refusal):
            chart_edits.add_row(play, key)


@pytest.fixture(scope="module", params=SYSTEMS)
def sample(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("sample") / "Sample.crowns"
    with Session.create(path, request.param, Random(1), sample=True, start=[furnish]) as session:
        text = b"".join(campaign_json.whole(session.campaign, [], session.file.image))
    return session.campaign, Editor(text, session.system)


def pages(campaign, system):
    for screen in system.screens_of(PageScreen):
        for tab in screen.page(campaign, "").tabs or [""]:
            yield screen.page(campaign, tab)
    for screen in system.screens_of(MapScreen):
        yield from (screen.page(campaign, record.id) for kind in maps.KINDS for record in campaign.in_order(kind))
    yield overview.page(campaign, system)
    for tab in journal.page(campaign, "", date.min).tabs:
        yield journal.page(campaign, tab, date.min)


def rules_of(campaign, system, record):
    """Build whatever shows a character or a card, and give the rules that it offers."""
    views, actions = system.views, []
    if isinstance(record, Character):
        sheet = views.sheet(campaign, record)
        rows = [row for part in sheet.sections for row in (*getattr(part, "spells", ()), *getattr(part, "entries", ()))]
        actions += (*views.actions(campaign, record), *(one for row in (*sheet.stats, *rows) for one in row.actions))
    elif isinstance(record, Item):
        views.face(record)
        system.inventory.contents(record)
        actions += views.item_actions(campaign, record)
    elif isinstance(record, Homebrew):
        views.face(record)
        library.kind_of(system, record).values(record)
        return [intent(library.give, record.id, one.id) for one in campaign.adventurers[:1]]
    return [action.rule for action in actions]


def play_out(campaign, system, rule, chance):
    """Answer at random, and give each record that it changed with the campaign that results. It may be refused."""
    asked = count()

    def answer(question):
        ways = ways_to_answer(question, chance)
        return chance.choice(ways) if ways and next(asked) < 60 else None

    with suppress(Refusal):
        progress = Procedure(rule, 1, answer).run(campaign, system)
        if progress.question is None:
            return progress.play.campaign, [change.after for change in progress.play.changes() if change.after]
    return campaign, []


def some(chance, rules, most):
    return chance.sample(rules, min(len(rules), most))


def show_and_play(campaign, system, edited, chance):
    offered = {key: rules_of(campaign, system, record) for key, record in campaign.records().items()}
    carriers = [campaign.carrier(record.place) for record in edited if isinstance(record, Item)]
    owners = [one for one in (*edited, *carriers) if isinstance(one, Character)][:2] or campaign.adventurers[:1]
    stores = [screen.store(campaign, one) for screen in system.screens_of(StoreScreen) for one in owners]
    wares = [ware for store in stores for stall in store.stalls for ware in stall.wares]
    on_pages = [rule for page in pages(campaign, system) for rule in page.rules()]
    ids = [record.id for record in (*edited, *owners)]
    rules = [
        *some(chance, [rule for record in edited for rule in offered[record.id]], 10),
        *some(chance, [rule for one in owners for rule in offered[one.id]], 4),
        *some(chance, [rule for rule in on_pages if any(key in getattr(rule, "args", ()) for key in ids)], 10),
        *some(chance, on_pages, 6),
        *some(chance, [action.rule for ware in wares for action in ware.actions], 2),
        *some(
            chance, [action.rule for action in (*system.party.clock(campaign)[1], *system.party.actions(campaign))], 3
        ),
    ]
    for rule in rules:
        after, changed = play_out(campaign, system, rule, chance)
        for record in changed:
            require_valid(after, system, record)
        for next_rule in some(chance, [one for record in changed[:4] for one in rules_of(after, system, record)], 1):
            play_out(after, system, next_rule, chance)


def put_on_paper(campaign, system, edited):
    system.views.reference(campaign)
    overview.for_players(campaign, system)
    "".join(journal_markdown.pieces(campaign, []))
    for atlas in filter(None, (atlas_of(known_to_players(campaign, system)), atlas_of(campaign))):
        layout = lay_out(atlas, fonts.measure)
        if party := whereabouts(campaign):
            layout.party_at(party)
    if any(isinstance(record, RefereeRecord) for record in edited):
        render(campaign, system, PrintJob("referee", "a4"), lambda digest: jpeg())
    if chosen := tuple(record.id for record in edited if isinstance(record, Character)):
        render(campaign, system, PrintJob("all", "a4", chosen), lambda digest: jpeg())


def import_and_play(sample, seed, odd_value):
    original, editor = sample
    game, chance = Game(original.settings.system), Random(seed)
    try:
        bring(game, editor.edited(chance, odd_value))
    except Refusal:
        return
    campaign, before = game.campaign, original.records()
    assert invalid_records(campaign) == ()
    edited = [record for key, record in campaign.records().items() if record != before.get(key)]
    show_and_play(campaign, game.system, edited, chance)
    put_on_paper(campaign, game.system, edited)


@settings(max_examples=25 * LONGER, phases=[Phase.generate])
@given(seed=st.integers(0, 2**32), odd_value=VALUES)
def test_any_edit_of_a_samples_export_is_refused_or_can_be_shown_played_and_printed(sample, seed, odd_value):
    import_and_play(sample, f"{seed} {odd_value!r}", odd_value)
