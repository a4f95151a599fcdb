"""Rolling without a question, for what should take one click."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.dice import dice
from crowns_desktop.engine.dice.dice import Dice, Faces
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import REFEREE, Asking


def throw(play: Play, title: str, sides: Dice, text: str, ask: bool) -> Asking[Faces]:
    """With `ask`, the table's own dice can be typed in."""
    return (yield from questions.roll(title, sides, text, whose=REFEREE)) if ask else dice.roll(sides, play.chance())
