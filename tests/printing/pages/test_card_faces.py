import pytest

from crowns_desktop.engine.inventory import tiles
from crowns_desktop.model.campaign import Change
from crowns_desktop.model.item import Card
from crowns_desktop.model.values import replace
from crowns_desktop.printing.layout.shapes import Art, Label
from crowns_desktop.printing.layout.tile import lay_out
from crowns_desktop.printing.pdf.fonts import measure
from crowns_desktop.systems.registry import SYSTEMS
from crowns_desktop.views.sheet import Face
from tests.helpers import Game
from tests.printing.pdfs import Rect, catalog, drop, printed

WORDY = "It hums when the dead walk, and its bearer cannot be surprised by them. "
LONG = [
    Card(name="The Most Exalted Reliquary of Saint Wulfric the Unready", art="casket", caption=WORDY, dots=6),
    Card(name="Donaudampfschifffahrtskapitänsmütze", caption="Mittelschwer", damage="2d6+1d4+10", text=WORDY * 9),
    Card(name="Pike", art="spear", caption="Mittelschwer · beide Hände", damage="d6/d10", text=WORDY * 2),
    Card(name="Cursed", kind="condition", art="peril", dots=0, text=WORDY * 3),
]


def words(face):
    return [shape.text for shape in lay_out(face, measure).shapes if isinstance(shape, Label)]


def drawn(face):
    return any(isinstance(shape, Art) for shape in lay_out(face, measure).shapes)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nothing_on_a_card_or_its_back_is_under_6_pt_or_leaves_it_or_lies_on_other_words(system, paper):
    game = Game(system)
    pdf = printed(game, "library", paper, picked=tuple((card, 1) for card in LONG), backs=True)
    assert [text for page in pdf.pages for text, size in page.type_sizes if size < 5.995] == []
    for page in (page for page in pdf.pages if page.tiles):
        for tile in page.tiles:
            inside = Rect(tile.left + 2, tile.top + 1, tile.right - 2, tile.bottom - 2)
            on_it = [(text, rect) for text, rect in page.labels if rect.overlaps(tile)]
            assert [text for text, rect in on_it if not inside.holds(rect)] == []
            cores = [(text, rect._replace(top=rect.top + 0.7, bottom=rect.bottom - 0.7)) for text, rect in on_it]
            assert [(a, b) for at, (a, one) in enumerate(cores) for b, two in cores[:at] if one.overlaps(two)] == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_nothing_on_the_sheets_is_under_6_pt_followers_tiles_included(system):
    game = Game(system)
    for rule in game.system.creation.sample:
        game.by_chance(rule)
    for item, card in zip(list(game.campaign.items.values()), LONG[:3] * 200, strict=False):
        game.campaign = game.campaign.apply([Change(item, replace(item, name=card.name, caption=card.caption))])
    sizes = [found for page in printed(game, "sheets").pages for found in page.type_sizes]
    assert any("Reliquary" in text for text, _ in sizes)
    assert [text for text, size in sizes if size < 5.995] == []


@pytest.mark.parametrize("badge", ["d6", "d6/d10", "2d6+1d4+10"])
@pytest.mark.parametrize("dots", [0, 3, 6])
def test_a_caption_goes_above_the_damage_box_sooner_than_break_a_word(badge, dots):
    assert words(Face("Pike", "spear", dots=dots, caption="Mittelschwer", badge=badge)) == [
        "Pike",
        "Mittelschwer",
        badge,
    ]


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_how_a_condition_clears_starts_a_line(system):
    face = system.views.face(Card(name="Soaked", kind="condition", dots=0, text="No matches Clears: a fire"))
    assert words(face) == ["Soaked", "No matches", "Clears: a fire"]
    assert face.rule == "No matches\nClears: a fire"


@pytest.mark.parametrize(
    ("system", "fields", "rule"),
    [
        ("crowns", {"kind": "condition", "traits": {"clears": "long"}}, "It itches.\nClears: long rest."),
        ("crowns", {"kind": "condition", "traits": {"clears": "never"}}, "It itches. No rest clears it."),
        ("odd", {"kind": "armor", "traits": {"armor": 1}}, "It itches. Armor 1."),
    ],
)
def test_our_sentence_does_not_run_on_from_the_users(system, fields, rule):
    assert SYSTEMS[system].views.face(Card(name="Hair shirt", text="It itches", **fields)).rule == rule


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_a_card_with_a_rule_and_no_drawing_shows_the_rule(system):
    card = Card(name="Zorb", text="Hums near the dead.", caption="Relic")
    face = system.views.face(card)
    assert " ".join(words(face)) == "Zorb Hums near the dead. Relic" and not drawn(face)
    for other in (replace(card, art="orb"), replace(card, text="")):
        assert words(face := system.views.face(other)) == ["Zorb", "Relic"] and drawn(face)


def test_a_rule_on_the_face_keeps_clear_of_the_dots_and_the_damage_box(game):
    drop(game, [Card(name="Zorb", text=WORDY * 2, damage="d10", dots=6)])
    [page] = printed(game, "cards").pages
    [tile] = page.tiles
    things = [path.rect for path in page.paths if path.points > 5 and tile.holds(path.rect)]
    assert len(things) == 7
    assert [text for text, rect in page.labels if any(rect.overlaps(thing) for thing in things)] == ["d10"]


def test_a_coin_card_has_an_empty_box_to_write_in(game):
    game.adventurer(coins=250)
    [page] = printed(game, "cards").pages
    [tile] = page.tiles
    [box] = [path.rect for path in page.paths if path.rect.size[1] == 21 and tile.holds(path.rect)]
    assert box.size[0] > 50 and page.text_in(box) == "" and "/ 200" in page.text_in(tile)


@pytest.mark.parametrize("system", ["crowns", "crowns2"])
def test_a_grimoires_dots_are_on_its_tile_alone(system):
    game = Game(system)
    who = game.do(game.system.creation.blank_adventurer).focus
    before = len(printed(game, "sheets").pages[0].marked_dots)
    card = next(card for card in catalog(game.system) if card.kind == "grimoire")
    game.do(tiles.add, card, who)
    [item] = [item for item in game.campaign.items_of(who) if item.kind == "grimoire"]
    game.put(replace(item, dots=3, marked=2))
    [page] = printed(game, "sheets").pages
    assert page.text.count(card.name) >= 2 and len(page.marked_dots) == before + 2
