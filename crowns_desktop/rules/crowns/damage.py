"""The damage chain: armor, a dot, resolve, then the saves against a wound and against falling."""

from crowns_desktop.model.character import Character
from crowns_desktop.rules import questions
from crowns_desktop.rules.crowns import checks, conditions, gear, modifiers, mounts, roles, wear
from crowns_desktop.rules.crowns.checks import Check
from crowns_desktop.rules.crowns.modifiers import Modifier
from crowns_desktop.rules.crowns.state import end_effect
from crowns_desktop.rules.crowns.terms import DEFIANCE, MORALE, RESOLVE, type_of
from crowns_desktop.rules.dice import save_percent
from crowns_desktop.rules.forms import Form
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking, Option, Question
from crowns_desktop.rules.slots import title

_TAKE = "take"


def declare_element(play: Play, character: Character, form: Form) -> str:
    """Ask what kind of damage it is, if the character is immune to any."""
    immune = sorted(gear.immunities(play.campaign, character))
    return ("", *immune)[form.pick("element", "Kind", ("Other", *map(str.title, immune)))] if immune else ""


def take_damage(play: Play, who: str) -> Asking[None]:
    """Damage that the referee has already rolled, and that cannot be defended."""
    character, form = play.character(who), Form()

    def question() -> Question:
        amount = form.number("damage", "Damage", 0, 0, 999)
        if not roles.is_animal(character):
            form.toggle("fear", "Fear damage")
        if gear.protection(play.campaign, who):
            form.toggle("piercing", "Ignores armor")
        declare_element(play, character, form)
        resolve = character.tracks[RESOLVE].value
        return Question(
            f"{character.name} takes damage",
            f"How much, before armor? Resolve is {resolve}.",
            confirm="Take it" if amount else "",
        )

    yield from form.ask(question)
    play.name = f"damage to {character.name}"
    element = declare_element(play, character, form)
    yield from suffer(play, who, form["damage"], form, bool(form["fear"]), bool(form["piercing"]), element)


def suffer(
    play: Play, who: str, damage: int, form: Form, fear: bool = False, piercing: bool = False, element: str = ""
) -> Asking[None]:
    character = play.character(who)
    if element in gear.immunities(play.campaign, character):
        play.log(f"{character.name} is unharmed", f"Immune to {element}.")
        return
    taken, working = (damage, "") if fear or piercing else (yield from _blunt(play, character, damage))
    resolve = character.tracks[RESOLVE].value
    excess, left = max(0, taken - resolve), max(0, resolve - taken)
    play.put(play.character(who).with_track(RESOLVE, left))
    state = f"Resolve {left}" + (": bloodied" if not left else "") + (f", and {excess} carries over" if excess else "")
    play.log(f"{character.name} takes {taken}{' fear' if fear else ''} damage", f"{working}{state}.")
    if taken:
        end_effect(play, who, "Invisible")
    if not excess:
        return
    carried = [Modifier("carried over", -excess)]
    if roles.is_animal(character):
        if (
            yield from checks.foe_saves(
                play, f"The attacker tries to wound {character.name}", f"{excess} carries over.", excess
            )
        ):
            yield from wound(play, who, form)
    elif fear:
        check = Check(who, "WIL", f"{character.name} fights the fear", ("panic",), carried, "To fail is Panic.")
        if not (yield from checks.save(play, check, form)).succeeded:
            yield from conditions.inflict(play, who, "panic")
    else:
        check = Check(who, "VIT", f"{character.name} risks a wound", ("wound",), carried, "To fail is Wounded.")
        if not (yield from checks.save(play, check, form)).succeeded:
            yield from wound(play, who, form)


def _blunt(play: Play, character: Character, damage: int) -> Asking[tuple[int, str]]:
    """Heavy armor takes off 1, then a dot that the player chooses to mark takes off 2."""
    protection, steps = gear.protection(play.campaign, character.id), [str(damage)]
    if damage and (heavy := [item for item in protection if type_of(item) == "heavy-armor"]):
        wear.use(play, heavy[0])
        damage -= 1
        steps.append("less 1 for heavy armor")
    if damage and (markable := [item for item in protection if item.clear]):
        after = _outlook(play, character, max(0, damage - 2))
        options = [Option(item.id, f"Mark a dot on {title(play, item)}: −2", after) for item in markable]
        options.append(Option(_TAKE, f"Take all {damage}", _outlook(play, character, damage), suggested=True))
        key = yield from questions.choose(f"{character.name} takes {damage} damage", options)
        if key != _TAKE:
            wear.use(play, play.item(key))
            yield from wear.overuse(play, character, play.item(key), "juggernaut")
            damage = max(0, damage - 2)
            steps.append("less 2 for a dot")
    return damage, f"{', '.join(steps)}. " if steps[1:] else ""


def _outlook(play: Play, character: Character, damage: int) -> str:
    resolve = character.tracks[RESOLVE].value
    if damage <= resolve or roles.is_animal(character):
        return f"Resolve {'stays' if not damage else 'falls to'} {max(0, resolve - damage)}"
    found = modifiers.on_save(play.campaign, character, "VIT", ("wound",))
    target = character.attributes["VIT"] + sum(one.amount for one in found) - (damage - resolve)
    return f"{damage - resolve} carries over: {save_percent(target)}% to avoid a wound"


def wound(play: Play, who: str, form: Form) -> Asking[None]:
    """Critical damage."""
    character = play.character(who)
    if roles.is_animal(character):
        whole = character.tracks[DEFIANCE].value == character.tracks[DEFIANCE].maximum
        conditions.lose_defiance(play, who, "Critical damage")
        if whole and play.character(who).tracks[DEFIANCE].value:
            yield from checks.save(play, Check(who, MORALE, f"{character.name} rallies", failure="It flees."))
        return
    yield from conditions.inflict(play, who, "wounded")
    yield from mounts.keep_seat(play, who)
    check = Check(
        who, "WIL", f"{character.name} presses on", ("peril", "falling"), stakes="To fail is Peril, and to fall."
    )
    if not (yield from checks.save(play, check, form)).succeeded:
        yield from conditions.inflict(play, who, "peril")
        yield from conditions.fall(play, who)
