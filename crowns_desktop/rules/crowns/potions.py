"""Drinking potions. Each dose heals again, or lengthens the effect."""

from crowns_desktop.model.values import Value
from crowns_desktop.rules import notation, questions
from crowns_desktop.rules.crowns import clock, conditions, gear
from crowns_desktop.rules.crowns.state import begin_effect, under
from crowns_desktop.rules.crowns.terms import type_of
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking, Option


class Draught(Value):
    """A potion's traits."""

    model_config = {"extra": "ignore"}
    heals: str = ""
    clears: tuple[str, ...] = ()
    most: int | None = None
    turns: int = 0


def drink(play: Play, item_id: str, doses: int = 1) -> Asking[None]:
    character, potion = gear.user_of(play, item_id)
    who, doses, draught = character.id, min(doses, potion.clear), Draught.model_validate(potion.traits)
    effect = type_of(potion).title() or potion.name
    play.put(potion.with_traits(unidentified=None))
    gear.mark(play, item_id, doses)
    play.name = f"drink {potion.name}"
    notes = ["Now it is known." if gear.is_unknown(potion) else ""]
    rolled: list[int] = []
    if under(character, "Dispelling") and effect != "Dispelling":
        notes.append("Under Dispelling, it does nothing.")
    else:
        for dose in range(doses):
            if draught.heals:
                total, faces = yield from notation.roll_total(
                    f"{potion.name}, dose {dose + 1}", draught.heals, f"{draught.heals} resolve comes back."
                )
                rolled += faces
                notes[1:2] = [conditions.restore(play, who, total)]
            notes.append(conditions.clear(play, who, draught.clears, draught.most))
            if effect == "Restoration":
                notes += yield from _restoration(play, who)
        if draught.turns:
            begin_effect(play, who, effect, draught.turns * doses)
            notes.append(f"It lasts {clock.span(draught.turns * doses)}.")
    amount = f"{doses} doses of " if doses > 1 else ""
    play.log(f"{character.name} drinks {amount}{potion.name}", " ".join(filter(None, notes)), rolled)


def _restoration(play: Play, who: str) -> Asking[list[str]]:
    notes = [conditions.clear(play, who, conditions.ended_by(play.campaign, "short"))]
    lasting = {
        type_of(item): item for item in conditions.held(play.campaign, who, conditions.ended_by(play.campaign, "long"))
    }
    if lasting:
        options = (Option(kind, item.name, art=item.art, suggested=True) for kind, item in lasting.items())
        notes.append(
            conditions.clear(play, who, [(yield from questions.choose_one("Which condition goes?", options))], 1)
        )
    return notes
