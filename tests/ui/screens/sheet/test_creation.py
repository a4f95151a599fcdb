import pytest


@pytest.fixture
def guided(newcomer):
    newcomer.new_campaign()
    newcomer.press("Step by step")
    return newcomer


def test_the_guided_path_takes_real_dice_and_choices(guided):
    for dice in ("1 4 6", "1,1,2", "333", "2+4+4"):
        guided.type(dice)
    guided.pick("Reroll SEN")
    guided.type("6 6 1")
    guided.pick("Swap SEN and WIL")
    guided.pick("Wyrm")
    guided.type("2 6")
    guided.type("6 4")
    guided.type("1 2")
    assert not guided.controller.campaign.characters
    guided.type("Edith")
    guided.pick("Bow")
    me = guided.me
    assert (me.name, me.background, me.coins) == ("Edith", "Noble", 102)
    assert me.attributes == {"COR": 10, "SEN": 8, "VIT": 6, "WIL": 12}
    assert guided.controller.sheet(me.id).subtitle == "Noble · born under the Wyrm · wild hair, raspy voice"
    assert {item.name for item in guided.controller.campaign.items.values()} == {
        "Noble clothes",
        "Bow",
        "Arrows",
        "Torches",
        "Crowns",
    }
    guided.keys("Ctrl+Z")
    assert "Who sets out first?" in guided.words()


@pytest.mark.parametrize("answers", [[], ["1 4 6"]])
def test_the_first_adventurer_joins_without_a_word_that_nobody_did(guided, answers):
    for dice in answers:
        guided.type(dice)
    guided.press("Roll the rest for me")
    assert (len(guided.controller.campaign.characters), guided.toast) == (1, "")


def test_an_impossible_die_is_refused(guided):
    guided.type("1 4 7")
    assert "Type what each of the 3d6 shows" in guided.words()
    assert guided.controller.waiting.question.title == "COR"


def test_back_takes_back_one_answer_and_the_rest_can_be_rolled(guided):
    guided.type("111")
    guided.press("‹ Back")
    guided.type("666")
    guided.press("Roll 3d6")
    guided.press("Roll the rest for me")
    assert guided.me.attributes["COR"] == 12


def test_escape_leaves_nothing_behind(guided):
    guided.press("Roll 3d6")
    guided.keys("Esc")
    assert "Who sets out first?" in guided.words()
    assert guided.controller.session.file.to_undo is None


def test_a_blank_sheet_is_filled_from_paper(newcomer):
    newcomer.new_campaign()
    newcomer.press("Copy from paper")
    newcomer.type("Freya")
    newcomer.fill("Background", "Hunter")
    newcomer.click(newcomer.stat("COR"))
    for number in ("8", "11", "7", "9", "4", "4", "23"):
        newcomer.type(number, enter=False)
        newcomer.keys("Tab")
    me = newcomer.me
    assert (me.name, me.background, list(me.attributes.values())) == ("Freya", "Hunter", [8, 11, 7, 9])
    assert (me.tracks["resolve"].maximum, me.coins) == (4, 23)


def test_undo_steps_back_instead_of_throwing_the_adventurer_away(guided):
    guided.type("666")
    guided.type("111")
    guided.keys("Ctrl+Z")
    assert guided.controller.waiting.question.title == "SEN"


def test_tab_goes_from_the_name_to_the_background(newcomer):
    newcomer.new_campaign()
    newcomer.press("Copy from paper")
    newcomer.keys("Tab")
    newcomer.type("Hunter")
    assert newcomer.me.background == "Hunter"
