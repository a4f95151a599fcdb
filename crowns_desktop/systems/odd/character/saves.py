"""The d20 save: its odds first, then the die."""

from crowns_desktop.engine.dice.d20 import MODIFIER, RollUnder, modifier
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.odd import defaults
from crowns_desktop.systems.odd.state import character_state, set_character_state, times, wielded
from crowns_desktop.systems.odd.terms import DEXTERITY, Talent

_KNACKS = {
    Talent.SURE_FOOTED: "Slipping, falling or balancing",
    Talent.SILENT_STEPS: "Moving silently",
    Talent.BLADE_IN_THE_DARK: "Hiding in deep shadow",
    Talent.THIEF: "A lock or a trap",
}
"""Advancements that make a Dexterity save needless, and when."""


def roll_under(campaign: Campaign, target: int) -> RollUnder:
    return RollUnder(target, defaults.has_naturals(campaign))


def _judge(play: Play, title: str, face: int, target: int, success: str = "", failure: str = "") -> bool:
    passed = roll_under(play.campaign, target).succeeds(face)
    outcome = f"{'Succeeds' if passed else 'Fails'} at {target}. {success if passed else failure}"
    play.log(title, outcome.strip(), (face,))
    return passed


def against(play: Play, title: str, target: int, stakes: str, success: str = "", failure: str = "") -> Asking[bool]:
    """A save that the rules call for, with nothing to decide."""
    face = yield from roll_under(play.campaign, target).roll(title, stakes)
    return _judge(play, title, face, target, success, failure)


def save(play: Play, who: str, key: str, stakes: str, success: str = "", failure: str = "") -> Asking[bool]:
    character = play.character(who)
    title = f"{character.name}’s {key} save"
    return (yield from against(play, title, character.attributes[key], stakes, success, failure))


def plain_save(play: Play, who: str, key: str, pause: bool = False) -> Asking[None]:
    character, form = play.character(who), Form()
    title = play.name = f"{character.name}’s {key} save"
    score = character.attributes[key]
    knacks = {
        taken.name: _KNACKS[taken.plays_as]
        for taken in character_state(character).advancements
        if key == DEXTERITY and taken.plays_as in _KNACKS
    }

    def question() -> Question:
        if spared := [name for name, when in knacks.items() if form.toggle(f"knack {name}", when)]:
            return Question(title, f"{spared[0]}: no save is needed.", confirm="Go on")
        target = score + modifier(form)
        return roll_under(play.campaign, target).question(title, f"{key} {score}.", pause=pause or bool(knacks))

    answer = yield from form.ask(question)
    if isinstance(answer, tuple):
        _judge(play, title, answer[0], score + form[MODIFIER])
    else:
        play.log(title, question().text)


def work_lock(play: Play, item_id: str) -> Asking[None]:
    user, _ = wielded(play, item_id)
    play.name = f"{user.name}’s work on a lock"
    if times(user, Talent.THIEF):
        play.log(f"{user.name} defeats the lock or trap", "A Thief needs no save, and uses no Supply.")
        return
    cost, supply = defaults.LOCK_SUPPLY.value(play.campaign), character_state(user).supply
    if cost > supply:
        raise Refusal(f"A turn with a lock pick uses {cost} Supply, and {user.name} has {supply or 'none'}.")
    set_character_state(play, user.id, supply=supply - cost)
    play.log(f"{user.name} works on a lock or trap", f"A turn and {cost} Supply: {supply - cost} left.")
    yield from save(play, user.id, DEXTERITY, f"It uses {cost} Supply.", "It gives way.", "It holds.")
