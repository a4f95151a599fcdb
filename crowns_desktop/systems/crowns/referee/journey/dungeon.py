"""Exploring a dungeon: moving, searching, hiding, resting and tending."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.exploring import finding, place
from crowns_desktop.engine.exploring.procedures import Procedures
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option, Question, text_of
from crowns_desktop.model.dungeons import Obstacle
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.character import checks, roles, saves
from crowns_desktop.systems.crowns.character.checks import Check
from crowns_desktop.systems.crowns.combat import fight
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.place.whereabouts import is_reckless, mode
from crowns_desktop.systems.crowns.referee.encounter import rounds
from crowns_desktop.systems.crowns.referee.journey import obstacles, turns
from crowns_desktop.systems.crowns.referee.journey.modes import enter
from crowns_desktop.systems.crowns.state import is_down, standing
from crowns_desktop.systems.crowns.time import rests, tending

_NOTHING = "nothing"


def _whole_turn(play: Play) -> Asking[bool]:
    """What the whole party does needs a turn of its own. False if ending the last one brought an encounter."""
    if not standing(play.campaign):
        raise Refusal("Nobody is on their feet.")
    enter(play, "dungeon")
    is_fresh = not (turns.acts(play.campaign) or turns.is_on_the_move(play.campaign))
    return is_fresh or (yield from turns.next_turn(play))


def end_turn(play: Play) -> Asking[None]:
    play.name = "end the turn"
    free = turns.acts(play.campaign) and not place.party_room(play.campaign)
    play.tell("A turn passes", "The party may move one small room." if free else "")
    yield from turns.next_turn(play)


def move(play: Play, running: bool = False) -> Asking[None]:
    play.name = "run for a turn" if running else "move for a turn"
    if not (yield from _whole_turn(play)):
        return
    turns.reckless_if_dark(play, (one for one in standing(play.campaign) if one.is_adventurer))
    if running:
        turns.mark_reckless(play)
    reach = "Up to five small rooms, or 200 ft." if running else "Up to three small rooms, or 120 ft."
    care = "Reckless: traps go unseen." if is_reckless(play.campaign) else "Hint at any trap on the way."
    play.tell("The party runs" if running else "The party moves", f"{reach} {care}")
    yield from turns.next_turn(play)


def short_rest(play: Play) -> Asking[None]:
    play.name = "short rest"
    if (yield from _whole_turn(play)):
        yield from rests.short_rest(play, standing(play.campaign))


def tend(play: Play, who: str, tender_id: str | None = None) -> Asking[None]:
    """In a dungeon, tending is the tender's action for the turn. Elsewhere or in a fight, it takes the turn."""
    now = fight.current(play.campaign)
    if mode(play.campaign) != "dungeon" or (now and now.round and fight.standing(play.campaign)):
        yield from tending.tend(play, who, tender_id)
        return
    name = play.character(who).name
    play.name = f"tend {name}"
    tender = play.character(tender_id) if tender_id else (yield from turns.ask_actor(play, f"Who tends {name}?", "SEN"))
    if (yield from turns.take(play, [tender], f"Tending {name}")) and is_down(play.character(who)):
        yield from tending.care_for(play, who, tender.id)
        turns.spend(play, [who], f"Tended by {tender.name}")


def search(play: Play, game: Procedures, who: str) -> Asking[None]:
    """A SEN save over a 15 ft square. In no room, the referee says which hidden obstacle, if any, is in it."""
    searcher = play.character(who)
    play.name = f"{searcher.name}’s search"
    if not (yield from turns.take(play, [searcher], "Searching")):
        return
    reckless = is_reckless(play.campaign)
    check = Check(
        who,
        "SEN",
        f"{searcher.name} searches",
        ("search",),
        stakes="A 15 ft square. The reckless find no traps." if reckless else "A 15 ft square.",
        success="Finds any secret here, or learns that there is none.",
        failure="Learns nothing.",
    )
    if not (yield from checks.save(play, check)).succeeded:
        return turns.spend(play, [who], "Searching: learns nothing")
    if room := place.party_room(play.campaign):
        found = finding.turn_up(play, game, room, searcher.name)
    else:
        found = yield from _ask_what_is_found(play, searcher.name, reckless)
    turns.spend(play, [who], f"Searching: finds {'something' if found else 'nothing'}")


def _ask_what_is_found(play: Play, finder: str, reckless: bool) -> Asking[bool]:
    hidden = [one for one in obstacles.loose(play.campaign) if one.secret and not (reckless and one.sort == "trap")]
    options = (*(Option(one.id, one.name) for one in hidden), Option(_NOTHING, "None of these", suggested=True))
    if (key := (yield from questions.choose_one("What is hidden in that square?", options))) != _NOTHING:
        found = play.put(replace(play.campaign.get(Obstacle, key), secret=False))
        play.tell(f"{finder} finds something", found.name, mark="discovery")
    return key != _NOTHING


def other_action(play: Play, who: str) -> Asking[None]:
    doer = gear.able(play, who)
    answer = yield Question(f"What does {doer.name} do?", "Anything that takes about ten minutes.", prompt="Action")
    what = text_of(answer)[:80] or "Busy"
    play.name = f"{doer.name}’s dungeon action"
    if (yield from turns.take(play, [doer], what)):
        play.log(f"{doer.name} spends the turn", what)


def hide(play: Play) -> Asking[None]:
    """A monster comes in on a hidden party: each saves COR. With one at hand, its disposition decides."""
    if fight.current(play.campaign) and fight.standing(play.campaign):
        return (yield from rounds.hide(play))
    people, form = roles.people(play.campaign), Form()
    if not people:
        raise Refusal("Nobody is on their feet.")

    def question() -> Question:
        saves.seeker(form)
        text = "They need cover, and to be out of sight. An oblivious monster calls for no save."
        return Question("Who hides?", text, confirm="Hide" if form.among(people, on=True) else "")

    yield from form.ask(question)
    play.name, seen = "hide", []
    for one in (one for one in people if form[f"who {one.id}"]):

        def describe(who: str = one.id, name: str = one.name) -> Check:
            certain, why = saves.hiding(play.campaign, play.character(who), form)
            return Check(who, "COR", f"{name} hides", ("hide",), saves.seeker(form), why, certain=certain)

        if not (yield from checks.attempt(play, form, describe)).succeeded:
            seen.append(one.name)
    play.notify("The party hides", f"Seen: {', '.join(seen)}." if seen else "Nobody is seen.")
