"""A trap going off, in any game."""

from collections.abc import Callable, Sequence

from crowns_desktop.engine import questions
from crowns_desktop.engine.dice import notation
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import REFEREE, Asking, Question
from crowns_desktop.model.character import Character
from crowns_desktop.model.dungeons import Obstacle
from crowns_desktop.model.values import replace


def springs(play: Play, trap: Obstacle) -> Asking[bool]:
    play.name = play.name or f"trigger {trap.name}"
    face = yield from questions.die("A trap is triggered", 6, "It goes off on 5–6: 33%.", whose=REFEREE)
    play.log("A trap is triggered", "It goes off." if face >= 5 else "It does not go off.", (face,))
    return face >= 5


def go_off(
    play: Play,
    trap: Obstacle,
    party: Sequence[Character],
    dodge: Callable[[Character], Asking[bool]],
    hurt: Callable[[str, int], Asking[None]],
    take_damage: Callable[[Play, str], Asking[None]],
    meddler: str = "",
) -> Asking[None]:
    """Whoever fails to `dodge` is `hurt` by its dice. If it has none, `take_damage` asks how much."""
    play.put(replace(trap, secret=False))
    play.tell("A trap goes off", trap.name)
    form, first = Form(), meddler or (party[0].id if party else "")

    def question() -> Question:
        for one in party:
            form.toggle(one.id, one.name, one.id == first)
        avoid = f"A {trap.save} save avoids it." if trap.save else "No save avoids it."
        return Question("Who is in its way?", f"{trap.notes} {avoid}".strip(), confirm="Go on")

    yield from form.ask(question)
    for one in (one for one in party if form[one.id]):
        if trap.save and (yield from dodge(one)):
            continue
        if trap.damage:
            amount, faces = yield from notation.roll_amount(f"{trap.name} hurts {one.name}", trap.damage, whose=REFEREE)
            play.tell(f"{one.name} is caught", f"{amount} damage.", faces)
            yield from hurt(one.id, amount)
        elif (yield from questions.agree(f"{one.name} is caught", trap.notes, "Deal damage", "It does something else")):
            yield from take_damage(play, one.id)
    play.name = f"set off {trap.name}"
