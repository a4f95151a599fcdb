"""Choosing a rest."""

from collections.abc import Callable

from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option, Question
from crowns_desktop.model.character import Character
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.party import full_rest
from crowns_desktop.systems.crowns.place.whereabouts import mode
from crowns_desktop.systems.crowns.state import standing
from crowns_desktop.systems.crowns.time import long_rest
from crowns_desktop.systems.crowns.time.rests import NOBODY_UP, short_rest, sleep

_RESTS = (
    Option("short", "Short rest", "A turn: 2d6 resolve", suggested=True),
    Option("long", "Long rest", "A watch: all resolve, salve, and an action each"),
    Option("sleep", "Sleep", "A watch, outside or in lodgings"),
    Option("full", "Full rest", "A week in a settlement, and two actions each"),
)


def rest(play: Play, who: str = "") -> Asking[None]:
    """The party rests or, if they prefer, only `who`."""
    form = Form()

    def question() -> Question:
        if who and len(play.campaign.party()) > 1:
            form.pick("alone", "Who", ("The party", play.character(who).name))
        warning = "The book allows only a short rest in a dungeon." if mode(play.campaign) == "dungeon" else ""
        return Question("Rest", warning, options=_RESTS)

    kind = yield from form.ask(question)
    resters = [gear.able(play, who)] if form["alone"] else standing(play.campaign)
    if not resters:
        raise Refusal(NOBODY_UP)
    ways: dict[str, Callable[[Play, list[Character]], Asking[None]]] = {
        "short": short_rest,
        "long": long_rest.long_rest,
        "sleep": sleep,
        "full": full_rest.full_rest,
    }
    yield from ways[str(kind)](play, resters)
    play.name = "sleep" if kind == "sleep" else f"{kind} rest"
