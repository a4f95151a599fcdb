"""Damage to a character: through HP into Strength, then critical damage or death."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.dice import notation
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.modifiers.terms import listed, switched_on
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import REFEREE, Asking, Offer, Option, Question
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.odd import gear
from crowns_desktop.systems.odd.character import saves
from crowns_desktop.systems.odd.state import (
    character_state,
    full_score,
    helpless,
    set_character_state,
    set_score,
    times,
)
from crowns_desktop.systems.odd.terms import HP, SCORES, STRENGTH, WILL, Talent

_MOST = 999
_SOURCES = ("A number", "d4", "d6", "d8", "d10", "d12", "2d12", "3d6")
_TARGETS = ("HP, then Strength", *(f"{key} alone" for key in SCORES))


def split(amount: int, hp: int) -> tuple[int, int]:
    """What a blow takes from HP, and what is left over for Strength."""
    return min(amount, hp), max(0, amount - hp)


def take_damage(play: Play, who: str) -> Asking[None]:
    character, form = play.character(who), Form()
    if character.status == "dead":
        raise Refusal(f"{character.name} is dead.")
    title, found = f"{character.name} takes damage", gear.on_armor(play.campaign, character)
    play.name = f"damage to {character.name}"

    def worn() -> int:
        return gear.armor_of(play.campaign, character, switched_on(form, found))

    def armor() -> int:
        return 0 if form["target"] or form["pierce"] else worn()

    def sources() -> str:
        terms = switched_on(form, found)
        return f", with {listed(terms).removeprefix(', ')}" if terms else ""

    def question() -> Question:
        amount = 0 if form["source"] else form.number("amount", "Damage", 0, 0, _MOST)
        source = form.pick("source", "From", _SOURCES)
        if not form.pick("target", "Comes off", _TARGETS) and worn():
            form.toggle("pierce", f"Ignores Armor {worn()}")
        text = f"Armor takes {armor()} off{sources()}." if armor() else ""
        if source:
            return Question(title, text, notation.read_expression(_SOURCES[source]).dice, pause=True, whose=REFEREE)
        if amount and not form["target"]:
            hp, excess = split(max(0, amount - armor()), character.tracks[HP].value)
            text += f" It costs {hp} HP{f' and {excess} Strength' if excess else ''}."
        if not amount:
            return Question(title, text or "How much?")
        return Question(title, text.strip(), confirm="Take it")

    answer = yield from form.ask(question)
    faces = answer if isinstance(answer, tuple) else ()
    dealt = sum(faces) or form["amount"]
    amount = max(0, dealt - armor())
    stopped = f"Armor {armor()} leaves {amount}{sources()}." if armor() else ""
    play.log(f"{character.name} is hit for {dealt}", stopped, faces)
    yield from suffer(play, who, amount, list(SCORES)[form["target"] - 1] if form["target"] else "")


def suffer(play: Play, who: str, amount: int, score: str = "") -> Asking[None]:
    """Damage that armor has let through. With a `score`, it comes off that alone."""
    character = play.character(who)
    if not amount or (times(character, Talent.BERSERKER) and (yield from _shrug_off(play, who, amount, not score))):
        return
    if score:
        lose_score(play, who, score, amount)
    else:
        yield from _wound(play, who, amount)


def _shrug_off(play: Play, who: str, amount: int, off_hp: bool) -> Asking[bool]:
    character = play.character(who)
    if not character.attributes[WILL]:
        return False
    hp = character.tracks[HP].value
    options = (
        Option("take", f"Take the {amount} damage", f"HP {hp}", suggested=True, costs=amount > hp),
        Option("rage", "Lose d6 Will instead", f"Will {character.attributes[WILL]}", costs=True),
    )
    offer = Offer(who, matters=amount > hp or not off_hp, decline="take")
    if (yield from questions.choose("Ignore the damage?", options, offer=offer)) == "take":
        return False
    face = yield from questions.die("Will damage", 6)
    play.tell(f"{character.name} ignores the damage", "It costs Will instead.", (face,))
    lose_score(play, who, WILL, face)
    return True


def _wound(play: Play, who: str, amount: int) -> Asking[None]:
    character = play.character(who)
    hp = character.tracks[HP]
    lost, excess = split(amount, hp.value)
    if lost:
        play.put(character.with_track(HP, hp.value - lost))
        play.tell(f"{character.name} loses {lost} HP", f"{hp.value - lost} of {hp.maximum} left.")
    if not excess:
        return
    lose_score(play, who, STRENGTH, excess)
    if play.character(who).status == "dead" or character_state(character).critical:
        return
    if not (yield from saves.save(play, who, STRENGTH, "A failure is critical damage.", "Still standing.")):
        set_character_state(play, who, critical=True, untended=0)
        play.notify(
            f"{character.name} takes critical damage",
            "Unable to act until tended, and dead in an hour if not.",
            mark="event",
        )


def lose_score(play: Play, who: str, key: str, amount: int) -> None:
    character = play.character(who)
    left, full = max(0, character.attributes[key] - amount), full_score(character, key)
    set_score(play, who, key, left, full)
    play.tell(f"{character.name} loses {amount} {key}", f"{left} of {full} left.")
    if left:
        return
    if key == STRENGTH:
        die(play, who, "Strength has reached 0.")
    elif state := helpless(play.character(who)):
        play.notify(f"{character.name} is {state}", f"With {key} at 0, only a full rest helps.", mark="event")


def die(play: Play, who: str, why: str) -> None:
    set_character_state(play, who, critical=False, drained=False, wolf=None)
    character = play.put(replace(play.character(who), status="dead"))
    play.name = play.name or f"{character.name}’s death"
    play.notify(f"{character.name} dies", why, mark="event")
