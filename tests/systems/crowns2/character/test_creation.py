import pytest

from crowns_desktop.engine.questions import Typed
from crowns_desktop.printing.layout.tile import lay_out
from crowns_desktop.printing.pdf.fonts import measure
from tests.systems.crowns2.seekers import Seekers


def rolled(game, *dice, weapon="none", armor="none", name="0"):
    return game.who(game.do(game.system.creation.roll_adventurer, answers=[*dice, weapon, armor, name]).focus)


def test_typed_dice_and_choices_make_the_seeker():
    game, dice = Seekers(), [(1, 2, 3), (4, 4, 4), (6, 6, 6), (1, 1, 1)]
    made = rolled(game, *dice, weapon="weapon Longsword", armor="chain", name=Typed("Odo"))
    assert (made.name, made.attributes) == ("Odo", {"COR": 6, "SEN": 12, "VIT": 18, "LOR": 3})
    assert (game.names(made.id, "hands"), game.names(made.id, "worn")) == (["Longsword"], ["Chain armor"])
    assert "by the default table" in game.told


@pytest.mark.parametrize(("total", "resolve"), [(36, 6), (37, 5), (42, 5), (43, 4), (48, 4), (49, 3)])
def test_lower_attributes_start_with_more_resolve(total, resolve):
    faces = [total // 12 + (at < total % 12) for at in range(12)]
    made = rolled(Seekers(), *(tuple(faces[at : at + 3]) for at in range(0, 12, 3)))
    assert (made.tracks["resolve"].value, made.tracks["resolve"].maximum) == (resolve, resolve)


def test_one_click_gives_gear():
    game = Seekers()
    made = game.by_chance(game.system.creation.roll_adventurer).focus
    assert [item.kind for item in game.campaign.items_of(made)] == ["weapon", "armor"]


def test_creation_reads_the_campaigns_tables():
    game = Seekers()
    game.edit("attributes", 0, roll="d4+1")
    game.edit("resolve", 0, resolve="9")
    game.new_row("weapons", name="Spear", die="d8")
    made = rolled(game, 2, *[(1, 1, 1)] * 3, weapon="weapon Spear")
    assert (made.attributes["COR"], made.tracks["resolve"].maximum, game.names(made.id)) == (3, 9, ["Spear"])


def test_fifteen_slots_unless_a_house_rule_says_otherwise():
    game = Seekers()
    assert game.sheet.summary == "15 slots free"
    game.rule("pack rows", 2)
    assert game.sheet.summary == "11 slots free"


def test_every_tile_fits_its_inch():
    game = Seekers()
    faces = [game.system.views.face(card) for cards in game.system.content.catalog(None).values() for card in cards]
    assert [face.title for face in faces if lay_out(face, measure).cut] == []
