"""The arcana that call for a roll or keep a count."""

from collections.abc import Iterator

from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.dice import notation
from crowns_desktop.engine.forms import ask_number
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import checked
from crowns_desktop.systems.odd import gear
from crowns_desktop.systems.odd.character import damage, saves
from crowns_desktop.systems.odd.combat import attacks
from crowns_desktop.systems.odd.state import (
    Foe,
    Wolf,
    campaign_state,
    carried,
    character_state,
    number,
    set_campaign_state,
    set_character_state,
    wielded,
)
from crowns_desktop.systems.odd.terms import HP, STRENGTH, WILL

FIELD_HP = 10
_FUSES_AT = 3
_SUMMONED = Foe(hp=10, strength=14, armor=2)
_SUMMONED_WORDS = "HP 10, Strength 14, Dexterity 11, Will 14, Armor 2."


def actions(carrier: Character, item: Item) -> Iterator[Action]:
    key, traits = item.id, item.traits
    match gear.power_of(item):
        case "Wolf talisman" if character_state(carrier).wolf:
            yield change_back_action(carrier.id)
        case "Wolf talisman":
            yield Action("Become a werewolf", intent(become_wolf, key))
        case "Rusted crown":
            yield Action("Sense minds", intent(wear_crown, key))
        case "Magnifying lens" if traits.get("shrunk"):
            yield Action("Restore what it shrank", intent(restore_size, key))
        case "Magnifying lens":
            yield Action("Shrink an object", intent(shrink, key, False))
            yield Action("Shrink a creature", intent(shrink, key, True))
        case "Whale bone flute":
            yield Action("Play it", intent(play_flute, key))
        case "Talisman of protection" if traits.get("field"):
            yield Action("The field is hit…", intent(hit_field, key))
            yield Action("Lower the field", intent(set_field, key, 0))
        case "Talisman of protection":
            yield Action("Raise the field", intent(set_field, key, FIELD_HP))
        case "Akashic records":
            yield Action("Consult it", intent(consult, key))
        case "Bird familiar":
            if not traits.get("dead"):
                yield Action("The bird is hit…", intent(hit_bird, key))
        case "Ivory turtle":
            yield Action("A victim saves", intent(hypnotize, key))
        case "Spider twine":
            yield Action("Shoot a strand", intent(gear.use, key))
            yield Action("A trapped foe struggles", intent(struggle, key))
        case "Enchanted spear":
            yield Action("Throw", intent(attacks.attack, key, thrown=True))
        case _ if not (gear.is_weapon(item) or gear.protection(item)):
            yield Action("Use it", intent(gear.use, key))


def change_back_action(who: str) -> Action:
    return Action("Change back", intent(change_back, who), "After 20 minutes: a Strength save")


def _begin(play: Play, item_id: str) -> tuple[Character, Item]:
    user, item = wielded(play, item_id)
    play.name = f"use {item.name}"
    return user, item


def become_wolf(play: Play, item_id: str) -> None:
    user, item = _begin(play, item_id)
    wolf = checked(Wolf, damage=notation.read_expression(item.damage).text, armor=number(item, "armor"))
    set_character_state(play, user.id, wolf=wolf)
    play.log(f"{user.name} becomes a werewolf", f"{wolf.damage} damage and Armor {wolf.armor}, for 20 minutes.")


def change_back(play: Play, who: str) -> Asking[None]:
    play.name = f"{play.character(who).name}’s change back"
    yield from wolf_ends(play, who)


def wolf_ends(play: Play, who: str) -> Asking[None]:
    name = play.character(who).name
    passed = yield from saves.save(play, who, STRENGTH, "The wolf’s time is up. A failure incapacitates until a rest.")
    set_character_state(play, who, wolf=None, drained=not passed)
    play.notify(f"{name} changes back", "None the worse." if passed else "Incapacitated until a rest.")


def wear_crown(play: Play, item_id: str) -> Asking[None]:
    user, item = _begin(play, item_id)
    play.log(f"{user.name} senses the minds nearby", item.name)
    if item.traits.get("fused"):
        return
    failures = number(item, "failures") + 1
    stakes = f"A failure would be number {failures} of the {_FUSES_AT} in a row that fuse it."
    if (yield from saves.save(play, user.id, WILL, stakes, failure=f"That makes {failures} in a row.")):
        failures = 0
    play.put(item.with_traits(failures=failures, fused=failures >= _FUSES_AT))
    if failures >= _FUSES_AT:
        play.notify(f"{item.name} fuses to {user.name}’s skull", "It will never come off.")


def shrink(play: Play, item_id: str, living: bool) -> Asking[None]:
    user, item = _begin(play, item_id)
    if item.traits.get("shrunk"):
        raise Refusal(f"{item.name} holds one thing at a time. Restore the last one first.")
    deformed = "The creature springs back to its size, deformed."
    if not living or (yield from saves.save(play, user.id, WILL, "A failure deforms it.", failure=deformed)):
        play.put(item.with_traits(shrunk=True))
        play.log(f"{user.name} shrinks {'a creature' if living else 'an object'}", "It would fit in a pack.")


def restore_size(play: Play, item_id: str) -> None:
    user, item = _begin(play, item_id)
    play.put(item.with_traits(shrunk=False))
    play.log(f"{user.name} restores what was shrunk")


def play_flute(play: Play, item_id: str) -> Asking[None]:
    user, _ = _begin(play, item_id)
    if (yield from saves.save(play, user.id, WILL, "Success calls an angel, and failure a demon.")):
        play.notify("An angel comes", f"Win it over, and it grants one request. {_SUMMONED_WORDS}")
    else:
        set_campaign_state(play, foe=_SUMMONED, fresh_foe=_SUMMONED)
        play.notify("A demon comes", f"It attacks everyone, and is now the party’s foe. {_SUMMONED_WORDS}")


def set_field(play: Play, item_id: str, hp: int) -> None:
    user, item = _begin(play, item_id)
    play.put(item.with_traits(field=hp))
    play.log(f"{user.name} {'raises' if hp else 'lowers'} the field", f"{hp} HP." if hp else "")


def hit_field(play: Play, item_id: str) -> Asking[None]:
    user, item = carried(play, item_id)
    play.name, hp = "damage to the field", number(item, "field")
    amount = yield from ask_number("The field is hit", f"It has {hp} HP.", "Damage", "Take it", most=999)
    play.put(item.with_traits(field=max(0, hp - amount)))
    play.log(f"The field takes {amount}", f"{hp - amount} HP left." if amount < hp else "It shatters.")
    if amount >= hp and not (yield from saves.save(play, user.id, WILL, f"A failure costs {amount} Will.")):
        damage.lose_score(play, user.id, WILL, amount)


def consult(play: Play, item_id: str) -> Asking[None]:
    user, item = _begin(play, item_id)
    today = campaign_state(play.campaign).day
    play.put(item.with_traits(read_on=today))
    play.log(f"{user.name} consults {item.name}", "The answer is given.")
    stakes = f"It has been read already today. A failure costs {item.damage} Will."
    if number(item, "read_on") == today and not (yield from saves.save(play, user.id, WILL, stakes)):
        amount, faces = yield from notation.roll_total("Will damage", item.damage)
        play.log("The void looks back", item.damage, faces)
        damage.lose_score(play, user.id, WILL, max(0, amount))


def bird_hp(owner: Character, bird: Item) -> int:
    return max(0, owner.tracks[HP].maximum - number(bird, "hurt"))


def hit_bird(play: Play, item_id: str) -> Asking[None]:
    owner, bird = carried(play, item_id)
    play.name, hp = f"damage to {bird.name}", bird_hp(owner, bird)
    amount = yield from ask_number(f"{bird.name} is hit", f"It has {hp} HP.", "Damage", "Take it", most=999)
    play.put(bird.with_traits(hurt=number(bird, "hurt") + amount, dead=amount >= hp))
    play.log(f"{bird.name} takes {amount}", f"{hp - amount} HP left." if amount < hp else "It dies.")


def hypnotize(play: Play, item_id: str) -> Asking[None]:
    play.name = f"a save against {play.item(item_id).name}"
    yield from saves.foe_saves(play, WILL, 10, "Once each turn.", "It is free for good.", "It stays hypnotized.")


def struggle(play: Play, item_id: str) -> Asking[None]:
    play.name = f"a save against {play.item(item_id).name}"
    strength = campaign_state(play.campaign).foe.strength
    yield from saves.foe_saves(play, STRENGTH, strength, "It is webbed.", "It breaks free.", "It stays trapped.")
