import pytest

from crowns_desktop.engine.content import library
from crowns_desktop.model.item import FEAT, Card
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.catalog import feats
from crowns_desktop.systems.crowns.state import set_character_state
from crowns_desktop.systems.registry import SYSTEMS
from crowns_desktop.views.sheet import Entry
from tests.helpers import Game
from tests.printing.pdfs import Rect, catalog, letters, printed


def cards_in(pdf):
    """The text inside each cell of three by four."""
    texts = []
    for page in pdf.pages:
        cuts = [path.rect for path in page.paths if path.rect.size[0] == 0 and path.rect.size[1] >= 180]
        left, top = min(cut.left for cut in cuts), min(cut.top for cut in cuts)
        corners = ((left + 168 * (at % 3), top + 180 * (at // 3)) for at in range(12))
        texts += (letters(page.text_in(Rect(x + 5, y + 5, x + 163, y + 175))) for x, y in corners)
    return list(filter(None, texts))


def test_a_characters_spells_and_feats_get_a_card_each(game):
    who = game.adventurer()
    grimoire = game.item(game.give(who, "grimoire-fireball"))
    key, feat = next(iter(feats().items()))

    def learn(play):
        play.name = "learn"
        set_character_state(play, who, feats={key: 1})

    game.do(learn)
    spell_card = letters(f"Fireball Edith {game.system.views.face(grimoire).rule}")
    feat_card = letters(f"{feat.name} Edith {feat.text(1)}")
    assert cards_in(printed(game, "cards", carried="none", spells="theirs")) == [spell_card]
    assert cards_in(printed(game, "cards", carried="none", feats="theirs")) == [feat_card]


@pytest.mark.parametrize("system", SYSTEMS)
def test_in_every_system_a_carried_spell_gets_its_card(system):
    game = Game(system)
    game.by_chance(game.system.creation.blank_adventurer)
    card = next(card for card in catalog(game.system) if game.system.views.face(card).tone == "arcane")
    game.by_chance(game.system.add_card, card, game.campaign.adventurers[0].id)
    [text] = cards_in(printed(game, "cards", carried="none", spells="theirs"))
    sections = game.system.views.sheet(game.campaign, game.campaign.adventurers[0]).sections
    on_the_sheet = [line for part in sections for spell in getattr(part, "spells", ()) for line in spell.lines]
    assert text.startswith(letters(card.name))
    assert all(letters(line) in text for line in on_the_sheet or [card.text])


def test_every_spell_and_feat_is_whole_inside_its_card(game):
    pdf = printed(game, paper="letter", spells="all", feats="all")
    spells = [game.system.views.face(card) for card in catalog(game.system) if card.kind == "grimoire"]
    expected = [letters(face.title + face.caption + face.rule) for face in spells]
    expected += [letters(f"{feat.name}Feat{feat.text}") for feat in game.system.views.reference(game.campaign)["Feats"]]
    assert cards_in(pdf) == expected
    assert pdf.warnings == ()


def test_a_homebrew_feat_too_long_for_its_card_is_shortened_with_a_warning(game):
    def shelve(play):
        play.name = "shelve"
        library.shelve(play, [Card(name="Windbag", kind=FEAT, text="On and on. " * 400)])

    game.do(shelve)
    pdf = printed(game, feats="all")
    [card] = [text for text in cards_in(pdf) if text.startswith("Windbag")]
    assert card.endswith("…")
    assert pdf.warnings == ("The text on the reference card “Windbag” does not fit at 6 pt, and was shortened.",)


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_summary_is_one_page_inside_the_margins(system):
    game = Game(system)
    [page] = printed(game, paper="letter", summary=True).pages
    first = next(iter(game.system.views.reference(game.campaign).values()))
    assert all(letters(entry.text) in letters(page.text) for entry in first)
    assert all(Rect(34, 34, 578, 765).holds(rect) for _, rect in page.labels)


def test_the_summary_has_the_rules_but_no_lists_of_cards_or_feats(game):
    pdf = printed(game, paper="letter", summary=True)
    reference = game.system.views.reference(game.campaign)
    rules = [entry for subject in ("Fighting", "Resting", "Magic", "Followers") for entry in reference[subject]]
    assert all(f"{entry.name}. {entry.text}" in pdf.text for entry in rules)
    assert "FEATS" not in pdf.text and "Fireball" not in pdf.text
    assert pdf.warnings == ()


def test_a_summary_too_long_for_its_page_goes_on_overleaf(game):
    wordy = {"Basics": [Entry("Saves", "Roll low.")], "Lore": [Entry("Ages", "Long ago. " * 3000)]}
    system = replace(game.system, views=replace(game.system.views, reference=lambda campaign: wordy))
    pdf = printed(game, system=system, summary=True)
    assert "Roll low." in pdf.text and pdf.text.count("Long") == 3000
    assert len(pdf.pages) > 1 and pdf.warnings == ()


def test_a_short_summary_spreads_across_its_page():
    [page] = printed(Game("odd"), summary=True).pages
    assert any(rect.left > page.width * 0.6 and rect.top < 200 for _, rect in page.labels)
