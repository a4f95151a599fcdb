"""Bringing an incapacitated ally round."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option
from crowns_desktop.model.item import Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.words import capitalized
from crowns_desktop.systems.crowns.character import conditions, roles
from crowns_desktop.systems.crowns.character.feats import rank
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.state import is_down, set_character_state
from crowns_desktop.systems.crowns.terms import type_of
from crowns_desktop.systems.crowns.time import clock


def tend(play: Play, who: str, tender_id: str | None = None) -> Asking[None]:
    yield from care_for(play, who, tender_id)
    yield from clock.pass_time(play, 1)


def care_for(play: Play, who: str, tender_id: str | None = None) -> Asking[None]:
    """A turn's care wakes the patient and removes one condition at random, but never Unhinged."""
    patient = play.character(who)
    if not is_down(patient):
        raise Refusal(f"{patient.name} does not need tending.")
    if tender_id is None:
        carers = roles.people(play.campaign)
        if not carers:
            raise Refusal(f"Nobody is left standing to tend {patient.name}.")
        tender_id = yield from questions.choose_one(
            f"Who tends {patient.name}?", (Option(one.id, one.name, suggested=True) for one in carers)
        )
    tender = gear.able(play, tender_id)
    play.name = f"tend {patient.name}"
    set_character_state(play, who, fell_at=None)
    play.tell(f"{tender.name} tends {patient.name}", f"{patient.name} comes round.")
    medic = rank(tender, "battle-medic")
    salved = bool(medic) and (yield from _salve(play, who, tender.id))
    if (curable := _curable(play, who)) and (not salved or medic > 1):
        faces: tuple[int, ...] = (1,)
        if len(curable) > 1:
            order = "; ".join(f"on a {at}, {item.name}" for at, item in enumerate(curable, start=1))
            faces = yield from questions.roll("Which condition goes?", (len(curable),), f"{capitalized(order)}.")
        play.remove(curable[faces[0] - 1])
        play.tell(f"{patient.name} is rid of {curable[faces[0] - 1].name}", dice=faces if len(curable) > 1 else ())


def _curable(play: Play, who: str) -> list[Item]:
    return [item for item in conditions.held(play.campaign, who) if type_of(item) != "unhinged"]


def _salve(play: Play, who: str, tender: str) -> Asking[bool]:
    salves, curable = gear.carried(play.campaign, tender, "salve"), _curable(play, who)
    if not (salves and curable):
        return False
    kinds = {type_of(item): item for item in curable}
    options = [Option(item.id, item.name, art=item.art, costs=True) for item in kinds.values()]
    key = yield from questions.choose(
        "Battle Medic",
        (*options, Option("none", "Keep the salve", suggested=True)),
        "Mark a dot of salve to choose what goes.",
    )
    if key != "none":
        gear.mark(play, salves[0].id)
        play.tell(f"{play.character(who).name} is rid of {play.item(key).name}", "A dot of salve is marked.")
        play.remove(play.item(key))
    return key != "none"


def wake(play: Play, who: str) -> None:
    """The referee's word, with no turn spent and no condition lost."""
    name = play.character(who).name
    play.name = f"wake {name}"
    set_character_state(play, who, fell_at=None)
    play.tell(f"{name} comes round")
