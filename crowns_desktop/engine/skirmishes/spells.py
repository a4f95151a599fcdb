"""A spell whose effect is the table's to tell, carried through to the foes that it catches."""

from collections.abc import Sequence
from dataclasses import dataclass

from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question
from crowns_desktop.engine.skirmishes.foes import F, Foes, M
from crowns_desktop.model.skirmish import MAX_STATES
from crowns_desktop.model.values import MAX_NAME, MAX_SCORE


@dataclass(frozen=True)
class Caught:
    foes: Sequence[str] = ()
    damage: int = 0
    lasts: bool = False
    save: str = ""
    """The score with which each may escape it."""


def ask_caught(
    play: Play, foes: Foes[M, F], who: str, name: str, text: str, saves: Sequence[str] = (), hurts: bool = True
) -> Asking[Caught]:
    """With no foe in sight, nothing is asked."""
    form = Form()
    if (target := foes.target_of(play.campaign, who)) is None:
        return Caught()

    def read() -> Caught:
        in_sight = foes.in_sight(play.campaign)
        caught = [foe.id for foe in in_sight if form.toggle(f"foe {foe.id}", foe.name, foe.id == target.id)]
        if not hurts:
            return Caught(caught, lasts=True)
        save = ("", *saves)[form.pick("save", "Save", ("None", *saves))] if saves else ""
        damage = form.number("damage", "Damage to each", most=MAX_SCORE)
        return Caught(caught, damage, form.toggle("lasts", "It lasts", True), save)

    def question() -> Question:
        return Question(f"Whom does {name} catch?", text, confirm="Go on" if read().foes else "No foe")

    yield from form.ask(question)
    caught = read()
    if caught.foes:
        foes.engage(play, who, target.id if target.id in caught.foes else caught.foes[0])
    return caught


def set_under(play: Play, foes: Foes[M, F], foe_id: str, name: str, under: bool) -> None:
    foe, name = play.campaign.get(foes.foe, foe_id), name[:MAX_NAME]
    play.name = play.name or f"end {name} on {foe.name}"
    others = [one for one in foe.spells if one != name]
    play.put(foe.with_fields({"spells": [*others, name][-MAX_STATES:] if under else others}))
    play.tell(f"{foe.name} is {'under' if under else 'free of'} {name}")
