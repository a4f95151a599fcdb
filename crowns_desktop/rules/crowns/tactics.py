"""The five utility actions, and a holy symbol's ward."""

from dataclasses import dataclass

from crowns_desktop.model.refusal import Refusal
from crowns_desktop.rules import questions
from crowns_desktop.rules.crowns import checks, foes, gear
from crowns_desktop.rules.crowns.checks import Check
from crowns_desktop.rules.crowns.state import set_foe
from crowns_desktop.rules.crowns.terms import HANDS, WORN
from crowns_desktop.rules.forms import Form
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking, Question
from crowns_desktop.rules.slots import title


@dataclass(frozen=True)
class Tactic:
    attribute: str
    gain: str
    leaves_foe: str = ""


TACTICS = {
    "Expose": Tactic("SEN", "The next hit on the foe is enhanced.", "exposed"),
    "Hinder": Tactic("COR", "The foe’s next attack is impaired.", "hindered"),
    "Push": Tactic("VIT", "The foe moves 5 ft."),
    "Tackle": Tactic("VIT", "You and the foe are both prone.", "prone"),
    "Taunt": Tactic("WIL", "The foe must attack you next, or its next attack is impaired."),
}


def use_tactic(play: Play, who: str, name: str) -> Asking[None]:
    character, tactic, form = gear.able(play, who), TACTICS[name], Form()
    if name == "Expose" and not any(i.kind == "weapon" and not i.spent for i in play.campaign.items_of(who, HANDS)):
        raise Refusal(f"{character.name} needs a weapon in hand to expose a foe.")
    play.name = f"{character.name}’s {name.lower()}"

    def describe() -> Check:
        if name == "Push" and form.toggle("wall", "Into a wall: d4"):
            foes.declare(play, form)
        title = f"{character.name} tries to {name.lower()}"
        return Check(
            who,
            tactic.attribute,
            title,
            stakes=f"On a success, {tactic.gain[0].lower()}{tactic.gain[1:]}",
            success=tactic.gain,
            pause=name == "Push",
        )

    if not (yield from checks.attempt(play, form, describe)).succeeded:
        return
    if tactic.leaves_foe:
        set_foe(play, **{tactic.leaves_foe: True})
    if form["wall"]:
        foes.take_from(play, form)
        face = yield from questions.die("The wall’s damage", 4)
        play.log("The foe hits the wall", dice=(face,))
        yield from foes.hit(play, who, face, form)


def ward(play: Play, item_id: str) -> Asking[None]:
    """An unholy monster tries to come within 30 ft. Whether or not it does, it takes d4."""
    character, symbol = gear.user_of(play, item_id)
    if symbol.place.zone not in (HANDS, WORN):
        raise Refusal(f"{title(play, symbol)} wards only while it is held or worn.")
    play.name = "ward off the unholy"
    silver = bool(symbol.traits.get("silver"))
    text = "It must save to come within 30 ft" + (", at −5 for silver." if silver else ".")
    if (yield from checks.foe_saves(play, f"The unholy braves {character.name}’s symbol", text, -5 * silver)):
        gear.mark(play, item_id)
        play.log("It comes on", f"A dot is marked on {title(play, symbol)}.")
    form = Form()

    def question() -> Question:
        foes.declare(play, form)
        return Question("The symbol burns it", "It takes d4, and the save to wound it is WIL.", (4,), pause=True)

    (face,) = questions.faces_of((yield from form.ask(question)))
    foes.take_from(play, form)
    play.log("The symbol burns it", dice=(face,))
    yield from foes.hit(play, character.id, face, form, "WIL")
