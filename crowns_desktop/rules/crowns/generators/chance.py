"""Rolling without a question, for what should take one click."""

from random import Random

from crowns_desktop.rules import dice, questions
from crowns_desktop.rules.dice import Dice, Faces
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking


def chance_of(play: Play) -> Random:
    """Seeded by the procedure, so that running it again gives the same results."""
    return Random(play.new_id())


def throw(play: Play, title: str, sides: Dice, text: str, ask: bool) -> Asking[Faces]:
    """With `ask`, the table's own dice can be typed in."""
    return (yield from questions.roll(title, sides, text)) if ask else dice.roll(sides, chance_of(play))
