import pytest

from crowns_desktop.engine.questions import Typed
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns.combat import fight
from crowns_desktop.systems.crowns.referee.encounter import add_foes, bestiary, typed_foes


@pytest.mark.parametrize(
    ("text", "title", "count"),
    [
        ("7 skeletons", "Skeleton", 7),
        ("  7× Skeleton ", "Skeleton", 7),
        ("skeleton x7", "Skeleton", 7),
        ("7 skel", "Skeleton", 7),
        ("3 WOLVES", "Wolf", 3),
        ("a dire wolf", "Wolf (Dire)", 1),
        ("2 toughs", "Local Tough", 2),
        ("zombies", "Zombie", 0),
    ],
)
def test_foes_are_read_as_a_referee_types_them(game, text, title, count):
    wanted = typed_foes.read(game.campaign, text)
    assert (wanted.entry.title(wanted.variant), wanted.count) == (title, count)


def test_every_monster_is_found_by_its_name(game):
    for entry in bestiary.book().values():
        assert typed_foes.read(game.campaign, f"2 {entry.monster.name}s") == typed_foes.Wanted(entry, None, 2)


@pytest.mark.parametrize(
    ("text", "why"),
    [("7 qqq", "nothing called"), ("7", "nothing called"), ("0 wolves", "at least one"), ("2 w", "Wolf or Wraith")],
)
def test_what_cannot_be_read_says_why(game, text, why):
    with pytest.raises(Refusal, match=why):
        typed_foes.read(game.campaign, text)


def test_a_slip_is_asked_again(game):
    game.do(add_foes.add, answers=[Typed("2 qqq"), Typed("2 wolves")])
    assert [foe.name for foe in fight.standing(game.campaign)] == ["Wolf 1", "Wolf 2"]
