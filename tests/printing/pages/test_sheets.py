import re
from collections import Counter
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crowns_desktop.engine import characters
from crowns_desktop.engine.inventory import tiles
from crowns_desktop.engine.inventory.zones import Zone
from crowns_desktop.engine.procedure import Procedure
from crowns_desktop.engine.questions import leave_to_chance
from crowns_desktop.model.campaign import Change
from crowns_desktop.model.item import Item, Place
from crowns_desktop.model.values import replace
from crowns_desktop.printing.layout.page_frame import FOOT
from crowns_desktop.systems.crowns.character.creation import backgrounds
from crowns_desktop.systems.crowns.system import SYSTEM
from crowns_desktop.systems.registry import SYSTEMS
from crowns_desktop.views.sheet import Entries, Entry
from tests.helpers import Game
from tests.printing.pdfs import printed

PAPERS = ["a4", "letter"]


def crowns_with(zones=(), sections=()):
    def sheet(campaign, character):
        usual = SYSTEM.views.sheet(campaign, character)
        return replace(usual, zones=zones or usual.zones, sections=(*usual.sections, *sections))

    return replace(SYSTEM, views=replace(SYSTEM.views, sheet=sheet))


def roll(game, dice):
    """An adventurer whose background is the one that `dice` give."""
    chance = leave_to_chance(game.chance)
    procedure = Procedure(
        game.system.creation.roll_adventurer,
        6 * dice[0] + dice[1],
        lambda asked: dice if "background" in asked.title else chance(asked),
    )
    game.campaign = procedure.run(game.campaign, game.system).play.campaign


def assert_tidy(page):
    """No text lies on other text, or outside the side margins."""
    rects = [rect for _, rect in page.labels]
    assert all(rect.left > 34 and rect.right < page.width - 34 for rect in rects)
    assert [(a, b) for (a, first), (b, second) in combinations(page.labels, 2) if first.overlaps(second)] == []


@pytest.mark.parametrize("paper", PAPERS)
def test_every_background_takes_one_page(game, paper):
    for dice in product(range(1, 7), repeat=2):
        roll(game, dice)
    pdf = printed(game, "sheets", paper)
    for page, background in zip(pdf.pages[:36], backgrounds(), strict=True):
        assert background.name in page.text
        assert game.system.views.reminders[-1].name in page.text
    assert all("follows" in page.text for page in pdf.pages[36:])
    assert pdf.warnings == ()


def test_a_sheet_shows_the_whole_character(game):
    who = game.adventurer(coins=64, COR=7, WIL=13)
    game.put(replace(game.who(who).with_track("resolve", 2), xp=740, background="Occultist", notes="Owes the abbey."))
    game.give(who, "grimoire-fireball")
    torches = game.item(game.give(who, "torches"))
    [page] = printed(game, "sheets").pages
    spell = game.system.views.sheet(game.campaign, game.who(who)).sections[-1].spells[0]
    expected = ["Edith", "Occultist", "Level 2", "740 / 1,500 xp", "COR 7", "WIL 13", "RESOLVE 2 / 6", "PURSE 64"]
    expected += ["Rations", "Owes the abbey.", torches.text, *spell.lines]
    expected += [reminder.text for reminder in game.system.views.reminders]
    assert [text for text in expected if text not in page.text] == []
    assert_tidy(page)


@pytest.mark.parametrize("paper", PAPERS)
def test_slots_are_one_inch_and_tiles_lie_where_they_were_put(game, paper):
    who = game.adventurer()
    game.give(who, "rope", place=Place(owner=who, zone="pack", x=0, y=0, turned=True))
    game.give(who, "chain", "pack", 1, 1, marked=2)
    [page] = printed(game, "sheets", paper).pages
    [rope], [chain] = page.boxes(72, 144), page.boxes(144, 72)
    assert "Rope" in page.text_in(rope) and "Chain" in page.text_in(chain)
    assert (chain.left - rope.left, chain.top - rope.top) == pytest.approx((72, 72), abs=0.01)
    assert len(page.boxes(72, 72)) == 6
    dots = [path.black for path in page.paths if chain.holds(path.rect) and path.rect.size == (7.4, 7.4)]
    assert dots == [True, True, False]


def test_followers_share_a_page_with_their_own_slots(game):
    who = game.adventurer()
    names = [game.who(game.follower(who, role)).name for role in ("torchbearer", "horse")]
    own, shared = printed(game, "sheets", "letter").pages
    assert "follows" not in own.text
    assert all(name in shared.text for name in names)
    assert len(shared.boxes(72, 72)) == 6 + 4
    assert_tidy(shared)


@pytest.mark.parametrize("role", [None, "horse"])
def test_long_notes_continue_and_lose_no_word(game, role):
    leader = game.adventurer()
    who = game.follower(leader, role) if role else leader
    words = [f"w{number}" for number in range(2000)]
    game.put(replace(game.who(who), notes=" ".join(words)))
    pdf = printed(game, "sheets", characters=(who,))
    assert re.findall(r"\bw\d+", pdf.text) == words
    assert len(pdf.pages) > 1
    for page in pdf.pages[1:]:
        assert f"{game.who(who).name}, continued" in page.text
        assert_tidy(page)


def test_a_spell_longer_than_a_page_loses_no_word(game):
    words = [f"w{number}" for number in range(3000)]
    game.give(game.adventurer(), "grimoire-fireball", text=" ".join(words))
    pdf = printed(game, "sheets")
    assert re.findall(r"\bw\d+", pdf.text) == words
    assert all(rect.bottom < page.height - 25 for page in pdf.pages for _, rect in page.labels)


def words_of(pdf, name, furniture):
    """Letters and figures in no order, since lines and pages break elsewhere on the other paper."""
    lines = (text for page in pdf.pages for text, rect in page.labels if rect.top < page.height - furniture)
    return Counter(re.findall(r"[\w…]", "".join(line for line in lines if line != f"{name}, continued")))


@pytest.mark.parametrize("system", SYSTEMS)
@settings(max_examples=6)
@given(st.integers(0, 999), st.integers(0, 250), st.integers(0, 150))
def test_a_sheet_has_the_same_words_on_both_papers(system, seed, rule_words, note_words):
    game = Game(system)
    game.chance.seed(seed)
    who = game.by_chance(game.system.creation.roll_adventurer).focus
    game.put(replace(game.who(who), notes="noted " * note_words))
    game.put(Item(id="heirloom", name="Heirloom", art="rope", text="ruling " * rule_words, place=Place()))
    for item in game.campaign.items_of(who)[:1]:
        game.put(replace(game.item("heirloom"), place=item.place))
        game.campaign = game.campaign.apply([Change(item, None)])
    a4, letter = (printed(game, "sheets", paper, (who,), followers=False) for paper in PAPERS)
    assert words_of(a4, game.who(who).name, FOOT) == words_of(letter, game.who(who).name, FOOT)
    assert letter.text.count("ruling") >= rule_words and letter.text.count("noted") == note_words


def test_the_rules_of_gear_shrink_to_save_a_page_and_otherwise_go_on_overleaf(game):
    rope = game.give(game.adventurer(), "rope")
    for words, pages in ((550, 1), (2000, 3)):
        game.put(replace(game.item(rope), text="story " * words))
        pdf = printed(game, "sheets", "letter")
        assert (len(pdf.pages), pdf.text.count("story")) == (pages, words)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    ("system", "wanted"),
    [("crowns", ["SPENT XP", "FEATS", "SPELLS"]), ("crowns2", ["XP", "SPELLS"]), ("odd", ["ADVANCEMENTS", "ARCANA"])],
)
def test_each_copy_of_a_blank_sheet_is_one_page_with_the_games_own_headings(system, wanted, paper):
    game = Game(system)
    pages = printed(game, "sheets", paper, sheets="blank", copies=3).pages
    assert [page.text for page in pages] == [pages[0].text] * 3
    assert {game.system.name, "PORTRAIT", *wanted} <= {text for text, _ in pages[0].labels}
    assert ("SPENT XP" in pages[0].text) == (system == "crowns")
    assert_tidy(pages[0])


@pytest.mark.parametrize(("count", "pages"), [(6, 1), (36, 2)])
def test_feats_continue_only_when_there_are_many(game, count, pages):
    game.adventurer()
    feats = tuple(
        Entry(f"Feat{n}", f"Once in each fight, take one more action than anyone expects, {n}.") for n in range(count)
    )
    pdf = printed(game, "sheets", "letter", system=crowns_with(sections=[Entries("Feats", feats)]))
    assert len(pdf.pages) == pages
    assert all(f"{feat.name} {feat.text}" in pdf.text for feat in feats)


@pytest.mark.parametrize("paper", PAPERS)
def test_the_largest_zones_wrap_onto_further_pages_at_full_size(game, paper):
    game.adventurer()
    zones = tuple(Zone(name, name, 6, 4) for name in ("hands", "worn", "pack"))
    pdf = printed(game, "sheets", paper, system=crowns_with(zones))
    assert sum(len(page.boxes(72, 72)) for page in pdf.pages) == 3 * 24
    assert "Rations" in pdf.text
    for page in pdf.pages:
        assert all(slot.right < page.width - 35 and slot.bottom < page.height - 45 for slot in page.boxes(72, 72))
        assert_tidy(page)


def test_a_zone_without_a_grid_shows_its_tiles_in_a_line_of_slots(game):
    who = game.adventurer()
    game.give(who, "bucket", "pack", 0, 0)
    game.give(who, "chalk", "pack", 1, 0)
    [page] = printed(game, "sheets", system=crowns_with((Zone("pack", "Carried"),))).pages
    assert "CARRIED Bucket" in page.text
    assert "Chalk" in page.text
    assert len(page.boxes(72, 72)) == 7


def test_the_longest_name_and_largest_numbers_are_printed_whole(game):
    who = game.adventurer("Wilhelmina " * 7 + "III", resolve=99)
    game.put(replace(game.who(who), xp=9_999_999, details={"looks": "tall, " * 33}))
    [page] = printed(game, "sheets").pages
    assert all(text in page.text for text in (game.who(who).name, game.who(who).details["looks"], "9,999,999"))
    assert_tidy(page)


def rolled_in(system):
    game = Game(system)
    return game, game.by_chance(game.system.creation.roll_adventurer).focus


@pytest.mark.parametrize("paper", PAPERS)
def test_a_seeker_has_lines_for_background_and_titles_and_one_word_on_defaults(paper):
    game, who = rolled_in("crowns2")
    for group in ("Armor", "Grimoires", "Conditions"):
        game.do(tiles.add, game.system.content.catalog(game.campaign)[group][0], who)
    game.do(characters.set_detail, who, "titles", "Warden of the Long Marsh, Friend of Crows, Thrice Drowned and Risen")
    game.do(characters.set_xp, who, 340)
    pages = printed(game, "sheets", paper).pages
    assert "BACKGROUND TITLES Warden of the Long Marsh, Friend of Crows, Thrice Drowned and Risen" in pages[0].text
    assert "XP 340" in pages[0].text
    assert sum(page.text.count("(default)") for page in pages) == 1
    assert_tidy(pages[0])


@pytest.mark.parametrize("sheets", ["filled", "blank"])
def test_each_score_of_the_odd_hack_has_a_box_for_now(sheets):
    game, who = rolled_in("odd")
    page = printed(game, "sheets", "a4", sheets=sheets).pages[0]
    for score in game.who(who).attributes:
        (label,) = [rect for text, rect in page.labels if text == score.upper()]
        (box,) = [path.rect for path in page.paths if path.rect.holds(label)]
        assert page.text_in(box).endswith("now")
    assert_tidy(page)
