"""Which of the referee's pages print, and what is on them."""

import pytest

from crowns_desktop.model.dungeons import Obstacle
from crowns_desktop.model.journal import Note, Rumor
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.skirmish import Skirmish
from crowns_desktop.systems.crowns.combat.records import Encounter, Foe
from crowns_desktop.systems.crowns.referee.encounter import bestiary
from crowns_desktop.systems.crowns.referee.journey.areas import areas
from crowns_desktop.systems.crowns.referee.journey.records import Area
from crowns_desktop.systems.registry import SYSTEMS
from tests.helpers import Game
from tests.printing.pdfs import letters, printed

WORDS = {
    "notes": "The miller lies.",
    "rumors": "Gold under the hill.",
    "obstacles": "It smells of tar.",
    "encounters": "They are playing dice.",
}


@pytest.fixture(params=SYSTEMS)
def prepared(request):
    game = Game(request.param)
    game.do(game.system.creation.blank_adventurer)
    game.put(Note(id="note", title="Friday", text=WORDS["notes"]))
    game.put(Rumor(id="rumor", text=WORDS["rumors"], truth="false"))
    game.put(Obstacle(id="door", name="Cellar door", locked=True, notes=WORDS["obstacles"]))
    game.put(
        (Encounter if request.param == "crowns" else Skirmish)(id="plan", name="Guards", notes=WORDS["encounters"])
    )
    return game


def test_all_that_the_referee_wrote_prints_by_default(prepared):
    text = printed(prepared, "referee").text
    assert [words for words in (*WORDS.values(), "False · Not yet heard", "Locked") if words not in text] == []


def test_each_subject_prints_alone(prepared):
    for subject, words in WORDS.items():
        text = printed(prepared, "referee", pages=(subject,)).text
        assert [one for one in (*WORDS.values(), "THE PARTY") if one in text] == [words]


def test_the_party_summary_has_attributes(prepared):
    who = prepared.campaign.adventurers[0]
    stats = [stat for stat in prepared.system.views.sheet(prepared.campaign, who).stats if stat.kind == "attribute"]
    table = [*(stat.label.upper() for stat in stats), who.name, *(stat.figure for stat in stats)]
    assert " ".join(table) in printed(prepared, "referee", pages=("party",)).text


def test_a_players_campaign_prints_only_the_party(prepared):
    prepared.put(prepared.campaign.settings.with_fields({"role": "player"}))
    text = printed(prepared, "sheets", referee=True).text
    assert "THE PARTY" in text and not any(words in text for words in WORDS.values())


def test_the_default_wilderness_table_prints(game):
    text = letters(printed(game, "referee").text)
    assert all(letters(line) in text for line in areas(game.campaign)[0].encounters)


def test_only_the_monsters_in_use_print_unless_the_others_are_chosen(game):
    def monsters(**options):
        labels = [text for page in printed(game, "referee", **options).pages for text, _ in page.labels]
        return sorted(key for key, entry in bestiary.book().items() if entry.monster.name in labels)

    game.put(Area(id="area", name="Moor", encounters=("Two wolves", *["Rain"] * 5)))
    game.put(Encounter(id="plan", name="Crypt"))
    game.put(Foe(id="foe", name="Old Tom", encounter="plan", species="Zombie"))
    assert monsters() == ["Wolf", "Zombie"]
    assert monsters(pages=("monsters", "bestiary")) == sorted(bestiary.book())


def test_pages_with_nothing_on_them_are_refused(game):
    with pytest.raises(Refusal, match="nothing on the chosen pages"):
        printed(game, "referee", pages=("rumors",))
