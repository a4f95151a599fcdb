import base64
import io
import zlib

import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject
from reportlab.pdfgen.canvas import Canvas

from crowns_desktop.engine import characters
from crowns_desktop.engine.content import library
from crowns_desktop.exchange import limits
from crowns_desktop.exchange.merge.importing import Import
from crowns_desktop.exchange.readers import sources
from crowns_desktop.model.item import Card
from crowns_desktop.model.values import replace
from crowns_desktop.printing.document import render
from crowns_desktop.printing.job import PrintJob
from crowns_desktop.systems.crowns.traits import with_traits
from crowns_desktop.systems.registry import SYSTEMS
from tests.exchange.forms import fields, fillable, flattened, rewritten, with_pdfium, with_pypdf
from tests.exchange.trade import jpeg
from tests.helpers import Game, at, refused

BOTH = pytest.mark.parametrize("fill", [with_pypdf, with_pdfium])


def bring(game, pdf):
    """Gives the warning."""
    rule = Import(sources.begin_file(io.BytesIO(pdf))(game.system, game.campaign))
    game.do(rule)
    return rule.parsed.warning


def rolled(system):
    game = Game(system)
    who = game.by_chance(game.system.creation.roll_adventurer).focus
    game.do(characters.rename, who, "Edith")
    return game, who


@pytest.fixture
def edith(game):
    who = game.adventurer(coins=40)
    game.give(who, "dagger", "hands", marked=1)
    game.give(who, "rope", "pack", name="Rope", width=1)
    return who


@BOTH
def test_every_kind_of_field_comes_back(game, edith, fill):
    mule = game.follower(edith, "horse")
    game.do(characters.rename, mule, "Bramble")
    values = {
        "edith.resolve": "3/7",
        "edith.coins": "45c",
        "edith.xp": "+340",
        "edith.score.cor": "12",
        "edith.notes": "Łucja owes us.\n(знает) 剣 سيف",
        "edith.supplies.rations.dot.3": True,
        "edith.tile.dagger.dot.1": False,
        "edith.tile.rope.struck": True,
        "edith.slot.pack.2": "torch",
        "edith.slot.pack.3": "WOUNDED",
        "edith.slot.pack.5": "Меч Łucji",
        "bramble.resolve": "1",
        "bramble.gained": "Rope, 30 ft, a bent key",
    }
    assert bring(game, fill(fillable(game, edith), values)) == ""
    now = game.who(edith)
    assert (now.tracks["resolve"].value, now.tracks["resolve"].maximum) == (3, 7)
    assert (now.coins, now.xp, now.attributes["COR"], now.tracks["rations"].value) == (45, 340, 12, 1)
    assert now.notes == values["edith.notes"]
    assert {one.name: (one.kind, one.marked, one.place) for one in game.campaign.items_of(edith)} == {
        "Dagger": ("weapon", 0, at(edith, "hands")),
        "Torches": ("gear", 0, at(edith, "pack", 1)),
        "Wounded": ("condition", 0, at(edith, "pack", 2)),
        "Меч Łucji": ("gear", 0, at(edith, "pack", 1, 1)),
    }
    assert game.who(mule).tracks["resolve"].value == 1
    assert {"Rope, 30 ft", "a bent key"} <= set(game.names(mule))


@BOTH
@pytest.mark.parametrize("system", SYSTEMS)
def test_each_game_has_the_four_fields_and_its_slots(system, fill):
    game, who = rolled(system)
    pdf = fillable(game, who)
    slot = next(name for name in fields(pdf) if ".slot." in name)
    values = {"edith.resolve": "1", "edith.coins": "12", "edith.xp": "3", "edith.notes": "Hello", slot: "Odd stone"}
    assert bring(game, fill(pdf, values)) == ""
    now = game.who(who)
    assert (now.tracks[game.system.views.health_track].value, now.coins, now.xp, now.notes) == (1, 12, 3, "Hello")
    assert "Odd stone" in game.names(who)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_number_on_the_sheet_can_be_typed_over(system):
    game, who = rolled(system)
    pdf = fillable(game, who)
    numbers = {name: "2" for name, value in fields(pdf).items() if value.isdigit()}
    assert bring(game, with_pypdf(pdf, numbers)) == ""
    assert {stat.unmoved.value for stat in game.system.views.sheet(game.campaign, game.who(who)).stats} == {2}


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_untouched_sheet_changes_nothing_and_brings_a_stranger_whole(system):
    game, who = rolled(system)
    game.do(characters.set_portrait, who, jpeg())
    game.do(characters.set_notes, who, "Ζωή\n\n  سيف (a) \\ ✓\n" + "long " * 3000)
    before, pdf = game.campaign, fillable(game, who)
    bring(game, with_pdfium(pdf, {}))
    assert (game.campaign.characters, game.campaign.items) == (before.characters, before.items)
    bring(other := Game(system), pdf)
    assert (other.campaign.characters, other.campaign.items) == (before.characters, before.items)


@pytest.mark.parametrize("system", SYSTEMS)
def test_any_card_of_the_catalog_can_be_written_in(system):
    game, who = rolled(system)
    names = {card.kind: card.name for group in library.catalog(game.system, game.campaign).values() for card in group}
    before = set(game.campaign.items)
    assert bring(game, with_pypdf(fillable(game, who), {"edith.gained": "; ".join(names.values())})) == ""
    assert {one.kind: one.name for key, one in game.campaign.items.items() if key not in before} == names
    assert fillable(game, who)


@pytest.mark.parametrize(
    ("name", "typed", "coins", "xp"),
    [
        ("coins", " 1 200 crowns", 1200, 0),
        ("coins", "-15", 25, 0),
        ("coins", "40+5", 45, 0),
        ("coins", "45 coins", 45, 0),
        ("coins", "\N{FULLWIDTH DIGIT SEVEN}", 7, 0),
        ("coins", "", 40, 0),
        ("xp", "1,200", 40, 1200),
        ("xp", "120 / 500 xp", 40, 120),
    ],
)
def test_numbers_are_read_as_people_type_them(game, edith, name, typed, coins, xp):
    assert bring(game, with_pypdf(fillable(game, edith), {f"edith.{name}": typed})) == ""
    assert (game.who(edith).coins, game.who(edith).xp) == (coins, xp)


def test_an_unreadable_field_is_named_and_loses_nothing_else(game, edith):
    values = {"edith.coins": "lots", "edith.score.vit": "500", "edith.slot.pack.2": "x" * 81, "edith.xp": "20"}
    warning = bring(game, with_pypdf(fillable(game, edith), values))
    assert "Edith’s “Purse” was left out: “lots” is not a whole number." in warning
    assert "Edith’s “VIT” was left out" in warning
    assert "Edith’s “Pack, slot 2” was left out: The name can be at most 80" in warning
    assert (game.who(edith).coins, game.who(edith).attributes["VIT"], game.who(edith).xp) == (40, 10, 20)


def test_a_slot_may_name_a_card_that_only_this_library_has(game, edith):
    pdf = fillable(game, edith)
    game.do(library.create, Card(name="Moon flute", text="Calls owls."))
    bring(game, with_pypdf(pdf, {"edith.slot.pack.2": "moon  flute"}))
    assert [one.text for one in game.campaign.items_of(edith) if one.name == "Moon flute"] == ["Calls owls."]


def test_a_tile_struck_out_and_written_elsewhere_has_moved(game, edith):
    (dagger,) = game.campaign.items_of(edith, "hands")
    bring(game, with_pypdf(fillable(game, edith), {"edith.tile.dagger.struck": True, "edith.slot.pack.3": "dagger"}))
    assert game.item(dagger.id) == replace(dagger, place=at(edith, "pack", 2))
    assert sorted(game.names(edith)) == ["Dagger", "Rope"]


def test_a_long_tile_written_in_both_its_slots_is_one_tile(game, edith):
    values = dict.fromkeys(("edith.slot.pack.5", "edith.slot.pack.6"), "Heavy weapon")
    values |= dict.fromkeys(("edith.slot.pack.2", "edith.slot.pack.3"), "Torches")
    bring(game, with_pypdf(fillable(game, edith), values))
    assert sorted(game.names(edith, "pack")) == ["Heavy weapon", "Rope", "Torches", "Torches"]


def test_a_struck_sack_spills_and_a_kept_one_has_slots(game, edith):
    sack = game.give(edith, "sack", "pack", 1)
    game.put(replace(game.item(game.give(edith, "crowbar")), place=at(sack, "contents")))
    bring(game, with_pypdf(fillable(game, edith), {"edith.slot.sack.2": "Bone"}))
    assert game.names(sack) == ["Crowbar", "Bone"]
    bring(game, with_pypdf(fillable(game, edith), {"edith.tile.sack.struck": True}))
    assert sorted(game.names(edith)) == ["Bone", "Crowbar", "Dagger", "Rope"]


def test_a_sack_with_no_room_to_bulge_stays_empty(game, edith):
    sack = game.give(edith, "sack", "pack", 1)
    values = {"edith.slot.sack.1": "Bone", "edith.slot.pack.5": "rope"}
    assert bring(game, with_pypdf(fillable(game, edith), values)) == ""
    assert (game.names(sack), sorted(game.names(edith))) == ([], ["Bone", "Dagger", "Rope", "Rope, 30 ft", "Sack"])


def test_conditions_past_the_packs_room_are_named(game, edith):
    warning = bring(game, with_pypdf(fillable(game, edith), {"edith.gained": "Wounded," * 7}))
    assert warning.endswith("There is no slot left for Wounded.")
    assert (game.names(edith, "pack"), game.names(None)) == (["Wounded"] * 6, ["Rope"])


@BOTH
def test_a_grimoires_dot_counts_once(game, edith, fill):
    book = game.give(edith, "grimoire-fireball")
    bring(game, fill(fillable(game, edith), {"edith.tile.fireball.dot.2": True}))
    assert game.item(book).marked == 1


def test_a_pdf_of_several_comes_back_whole_or_by_the_page(game, edith):
    twin, stranger = game.adventurer("Edith"), game.adventurer("剣.士")
    pdf = with_pypdf(fillable(game), {"edith.coins": "1", "edith-2.coins": "2", "jian-shi.coins": "3"})
    page = PdfWriter()
    page.append(io.BytesIO(pdf), pages=[1])
    page.write(alone := io.BytesIO())
    bring(game, alone.getvalue())
    assert [game.who(who).coins for who in (edith, twin, stranger)] == [40, 2, 0]
    bring(game, pdf)
    assert [game.who(who).coins for who in (edith, twin, stranger)] == [1, 2, 3]


def test_no_field_tells_a_secret_and_the_truth_outlasts_the_trip(game, edith):
    potion = game.give(edith, "potion-heroism")
    game.put(with_traits(game.item(potion), unidentified=True))
    pdf = fillable(game, edith)
    values = fields(pdf)
    hidden = zlib.decompress(base64.b64decode(values["edith.printed.1"])).decode()
    assert "Rope" in hidden
    assert "heroism" not in f"{hidden} {PdfReader(io.BytesIO(pdf)).get_fields()}".lower()
    bring(game, with_pypdf(pdf, {"edith.gained": "potion of healing"}))
    assert game.item(potion).name == "Heroism"
    assert "Healing" in game.names(edith)


def test_a_convention_kits_adventurers_join_the_campaign_that_printed_them(game):
    pdf = fillable(game, kit=2)
    coins = next(name for name in fields(pdf) if name.endswith(".coins"))
    bring(game, with_pypdf(pdf, {coins: "7"}))
    assert (len(game.campaign.adventurers), game.campaign.adventurers[0].coins) == (2, 7)


def test_a_follower_printed_alone_comes_back(game, edith):
    game.do(characters.rename, horse := game.follower(edith, "horse"), "Bramble")
    warning = bring(game, with_pypdf(fillable(game, horse), {"bramble.notes": "Lame", "bramble.defiance": "0"}))
    assert (warning, game.who(horse).notes, game.who(horse).tracks["defiance"].value) == ("", "Lame", 0)


def test_a_followers_page_without_its_leaders_says_what_it_lacks(game, edith):
    game.do(characters.rename, game.follower(edith, "horse"), "Bramble")
    page = PdfWriter()
    page.append(io.BytesIO(fillable(game, caches=False)), pages=[1])
    page.write(alone := io.BytesIO())
    assert "“bramble” was left out: it has lost the hidden fields" in refused(bring, game, alone.getvalue())


@pytest.mark.parametrize("known", [True, False])
def test_a_sheet_filled_further_doubles_no_coin_tile_and_nothing_that_fell(game, edith, known):
    game.do(characters.set_coins, edith, 500)
    pdf, table = fillable(game, edith), game if known else Game()
    pdf = with_pypdf(pdf, {"edith.coins": "+200", "edith.gained": "Bone"})
    crowded = with_pypdf(pdf, {"edith.coins": "90", "edith.gained": "Bone," * 12})
    later = with_pypdf(crowded, {"edith.gained": "Bone," * 13})
    for content, coins, bones in ((pdf, 700, 1), (pdf, 700, 1), (crowded, 90, 12), (later, 90, 13), (pdf, 90, 13)):
        bring(table, content)
        tiles = table.campaign.items.values()
        assert (table.who(edith).coins, sum(one.coins for one in tiles)) == (coins, max(0, coins - 100))
        assert [one.name for one in tiles].count("Bone") == bones


def test_a_field_that_turns_unreadable_keeps_what_it_brought_before(game, edith):
    bring(game, pdf := with_pypdf(fillable(game, edith), {"edith.coins": "70"}))
    bring(game, with_pypdf(pdf, {"edith.coins": "7O?", "edith.xp": "5"}))
    assert (game.who(edith).coins, game.who(edith).xp) == (70, 5)


def test_a_score_is_typed_as_the_paper_shows_it_with_its_modifiers(game, edith):
    game.give(edith, "crowbar", "pack", 1, modifiers=[{"on": ["score"], "attribute": "VIT", "amount": 2}])
    pdf = fillable(game, edith)
    assert fields(pdf)["edith.score.vit"] == "12"
    bring(game, with_pypdf(pdf, {"edith.score.vit": "13"}))
    assert game.who(edith).attributes["VIT"] == 11


def foreign(with_field):
    canvas = Canvas(content := io.BytesIO())
    if with_field:
        canvas.acroForm.textfield(name="income")
    canvas.showPage()
    canvas.save()
    return content.getvalue()


def with_hidden(pdf, value):
    def change(writer):
        for one in writer.pages[0].annotations:
            if one.get_object()["/F"] == 2:
                one.get_object()[NameObject("/V")] = TextStringObject(value)

    return rewritten(pdf, change)


def packed(content):
    return base64.b64encode(zlib.compress(content)).decode()


def test_a_pdf_that_cannot_be_read_says_why(game, edith, monkeypatch):
    pdf = fillable(game, edith)
    plain = render(game.campaign, game.system, PrintJob("sheets"), bytes).pdf
    monkeypatch.setattr(limits, "MAX_PDF_UNPACKED", limits.MEGABYTE)
    for content, cause in (
        (flattened(pdf), "flattened"),
        (plain, "without “Fillable”"),
        (foreign(False), "by another program"),
        (foreign(True), "not a fillable sheet"),
        (rewritten(pdf, lambda writer: writer.encrypt("sesame")), "encrypted"),
        (pdf[: len(pdf) // 2], "damaged or cut short"),
        (pdf + b"1 0 obj << /V (3", "damaged or cut short"),
        (b"%PDF-1.7\nnothing\n%%EOF", "damaged or cut short"),
        (with_hidden(pdf, fields(pdf)["edith.printed.1"][:400]), "hidden fields"),
        (with_hidden(pdf, packed(b"{}")), "hidden fields"),
        (with_hidden(pdf, packed(b'{"format": 2}')), "newer"),
        (with_hidden(pdf, packed(b" " * 2 * limits.MEGABYTE)), "more than 1 MB"),
        (b"%PDF-" + bytes(limits.MAX_PDF_BYTES), "more than 30 MB"),
    ):
        assert cause in refused(bring, game, content)
    assert "It is for Crowns" in refused(bring, Game("odd"), pdf)
    monkeypatch.setattr(limits, "MAX_PDF_FIELDS", 5)
    assert "more than 5 fields" in refused(bring, game, pdf)
    monkeypatch.setattr(limits, "MAX_PDF_PAGES", 0)
    assert "more than 0 pages" in refused(bring, game, pdf)


def test_only_sheets_that_could_come_back_are_made_fillable(game, edith, monkeypatch):
    (warning,) = render(game.campaign, game.system, PrintJob(sheets="blank", fillable=True), bytes).warnings
    assert "own sheet" in warning
    assert fields(fillable(game, sheets="empty", marks=False))["edith.tile.dagger.dot.1"] == "/Yes"
    game.adventurer("Godric")
    monkeypatch.setattr(limits, "MAX_PDF_SHEETS", 1)
    assert "at most 1 sheets" in refused(fillable, game)


def test_the_commands_print_it_and_take_it_back(trader, tmp_path):
    trader.output("new", "a.crowns", "--characters", "1")
    trader.output("print", "a.crowns", "--fillable", "-o", "sheet.pdf")
    pdf = (tmp_path / "sheet.pdf").read_bytes()
    coins = next(name for name in fields(pdf) if name.endswith(".coins"))
    (tmp_path / "sheet.pdf").write_bytes(with_pypdf(pdf, {coins: "77", coins.replace(".coins", ".xp"): "some"}))
    for campaign in ("a.crowns", "new.crowns"):
        code, _, errors = trader("import", campaign, "sheet.pdf")
        assert (code, errors.count("\n")) == (0, 1)
        assert "“some” is not a whole number" in errors
        assert '"coins": 77' in trader.output("export", campaign)
