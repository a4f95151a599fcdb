"""Dice expressions and spell formulas, read with limits."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from crowns_desktop.model.refusal import Refusal
from crowns_desktop.rules import questions
from crowns_desktop.rules.dice import Dice, Faces
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking

MAX_LENGTH = 100
MAX_DICE = 100
MAX_SIDES = 1000

_SPELLINGS = str.maketrans({"−": "-", "–": "-", "×": "*", "x": "*", "÷": "/"})
_DICE = re.compile(r"(?:(\d+) ?)?d ?(\d+|%)")
_OPERATORS: dict[type[ast.operator], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.floordiv,
}


def calculate(formula: str, names: Mapping[str, int]) -> int:
    """Whole-number arithmetic over `names`, with + − * / and brackets. Division rounds down."""

    def value(node: ast.expr) -> int:
        match node:
            case ast.Constant(value=int(number)) if type(number) is int:
                return number
            case ast.Name(id=name) if name in names:
                return names[name]
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
                return -value(operand) if isinstance(sign, ast.USub) else value(operand)
            case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
                return _OPERATORS[type(sign)](value(left), value(right))
        raise ValueError(formula)

    try:
        if not re.fullmatch(r"[\w\s+\-*/()]{1,400}", formula, re.ASCII) or re.search(r"\d[A-Za-z_]", formula):
            raise ValueError(formula)
        return value(ast.parse(re.sub(r"\b0+(?=\d)", "", formula.strip()), mode="eval").body)
    except ZeroDivisionError:
        raise Refusal("That divides by zero.") from None
    except (ValueError, SyntaxError):
        raise Refusal("That is not a sum that can be worked out. Try something like 2d6 + 1.") from None


@dataclass(frozen=True)
class Expression:
    """Such as `2d6 + 1`: its dice, and the arithmetic with each group of them standing as `g0`, `g1`…"""

    text: str
    groups: tuple[Dice, ...]
    _formula: str

    @property
    def dice(self) -> Dice:
        return tuple(sides for group in self.groups for sides in group)

    def total(self, faces: Faces) -> int:
        left = iter(faces)
        return calculate(
            self._formula, {f"g{at}": sum(next(left) for _ in group) for at, group in enumerate(self.groups)}
        )


def read_expression(typed: str) -> Expression:
    if len(typed) > MAX_LENGTH:
        raise Refusal(f"A roll can be at most {MAX_LENGTH} characters long.")
    text = " ".join(typed.lower().translate(_SPELLINGS).split())
    if not text:
        raise Refusal("Type a roll, such as d20 or 2d6 + 1.")
    groups: list[Dice] = []

    def name(found: re.Match[str]) -> str:
        count, sides = int(found[1] or 1), int(found[2].replace("%", "100"))
        if not 2 <= sides <= MAX_SIDES:
            raise Refusal(f"A die has from 2 to {MAX_SIDES:,} sides.")
        if not 1 <= count <= MAX_DICE - sum(map(len, groups)):
            raise Refusal(f"A roll has from 1 to {MAX_DICE} dice.")
        groups.append((sides,) * count)
        return f" g{len(groups) - 1} "

    formula = _DICE.sub(name, text)
    if not groups or "g" in text:
        raise Refusal(f"“{typed.strip()[:30]}” is not a roll. Try something like d20 or 2d6 + 1.")
    expression = Expression(text.replace("*", "×"), tuple(groups), formula)
    expression.total(expression.dice)
    return expression


def roll_total(title: str, typed: str, text: str = "") -> Asking[tuple[int, Faces]]:
    expression = read_expression(typed)
    faces = yield from questions.roll(title, expression.dice, text)
    return expression.total(faces), faces


def roll_amount(title: str, amount: str, text: str = "") -> Asking[tuple[int, Faces]]:
    """As `roll_total`, but never less than 0, and a plain number needs no dice."""
    if amount.isdecimal():
        return int(amount), ()
    total, faces = yield from roll_total(title, amount, text)
    return max(0, total), faces


def roll_anything(play: Play, typed: str) -> Asking[None]:
    shown = read_expression(typed).text
    total, faces = yield from roll_total(shown, typed)
    play.name = f"roll {shown}"
    play.log(f"Rolled {shown}", f"= {total:,}".replace("-", "−"), faces)
