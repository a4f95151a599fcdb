"""The d20 save: its odds first, then the die."""

from crowns_desktop.engine.dice.d20 import MODIFIER, RollUnder, modifier
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.modifiers.terms import Term, listed, switched_on, total, undecided
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question, faces_of
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.odd import defaults
from crowns_desktop.systems.odd.modifier_rules import MODIFIERS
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


def _working(character: Character, key: str, terms: list[Term]) -> str:
    return f"{key} {character.attributes[key]}{listed(terms)}"


def _judge(play: Play, title: str, face: int, target: int, working: str, success: str = "", failure: str = "") -> bool:
    passed = roll_under(play.campaign, target).succeeds(face)
    outcome = f"{'Succeeds' if passed else 'Fails'} at {target}{f' ({working})' if working else ''}."
    play.tell(title, f"{outcome} {success if passed else failure}".strip(), (face,))
    return passed


def save(play: Play, who: str, key: str, stakes: str, success: str = "", failure: str = "") -> Asking[bool]:
    """A save that the rules call for."""
    character, form = play.character(who), Form()
    title, found = f"{character.name}’s {key} save", MODIFIERS.on_d20(play.campaign, character, key)

    def weigh() -> tuple[int, str]:
        terms = switched_on(form, found)
        return character.attributes[key] + total(terms), _working(character, key, terms) if terms else ""

    def question() -> Question:
        target, working = weigh()
        text = f"{stakes} {working}." if working else stakes
        return roll_under(play.campaign, target).question(title, text, pause=undecided(form, found))

    (face,) = faces_of((yield from form.ask(question)))
    return _judge(play, title, face, *weigh(), success, failure)


def plain_save(play: Play, who: str, key: str, pause: bool = False) -> Asking[None]:
    character, form = play.character(who), Form()
    title = play.name = f"{character.name}’s {key} save"
    score, found = character.attributes[key], MODIFIERS.on_d20(play.campaign, character, key)
    knacks = {
        taken.name: _KNACKS[taken.plays_as]
        for taken in character_state(character).advancements
        if key == DEXTERITY and taken.plays_as in _KNACKS
    }

    def question() -> Question:
        if spared := [name for name, when in knacks.items() if form.toggle(f"knack {name}", when)]:
            return Question(title, f"{spared[0]}: no save is needed.", confirm="Go on")
        terms, waits = switched_on(form, found), pause or bool(knacks) or undecided(form, found)
        die = roll_under(play.campaign, score + total(terms) + modifier(form))
        return die.question(title, f"{_working(character, key, terms)}.", pause=waits)

    answer = yield from form.ask(question)
    if isinstance(answer, tuple):
        terms = switched_on(form, found)
        working = _working(character, key, terms) if terms else ""
        _judge(play, title, answer[0], score + total(terms) + form[MODIFIER], working)
    else:
        play.tell(title, question().text)


def work_lock(play: Play, item_id: str) -> Asking[None]:
    user, _ = wielded(play, item_id)
    play.name = f"{user.name}’s work on a lock"
    if times(user, Talent.THIEF):
        play.tell(f"{user.name} defeats the lock or trap", "A Thief needs no save, and uses no Supply.")
        return
    cost, supply = defaults.LOCK_SUPPLY.value(play.campaign), character_state(user).supply
    if cost > supply:
        raise Refusal(f"A turn with a lock pick uses {cost} Supply, and {user.name} has {supply or 'none'}.")
    set_character_state(play, user.id, supply=supply - cost)
    play.tell(f"{user.name} works on a lock or trap", f"A turn and {cost} Supply: {supply - cost} left.")
    yield from save(play, user.id, DEXTERITY, f"It uses {cost} Supply.", "It gives way.", "It holds.")
