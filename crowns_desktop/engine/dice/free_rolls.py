"""A roll that no rule asked for."""

from crowns_desktop.engine.dice.notation import read_expression, roll_total
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking


def roll_anything(play: Play, typed: str) -> Asking[None]:
    expression = read_expression(typed)
    total, faces = yield from roll_total(expression.text, typed)
    result, working = f"= {total:,}".replace("-", "−"), expression.working(faces)
    play.name = f"roll {expression.text}"
    play.log(f"Rolled {expression.text}", f"{result} ({working})" if working else result, faces)
