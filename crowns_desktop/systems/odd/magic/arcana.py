"""The arcana that call for a roll, keep a count or reach a foe."""

from collections.abc import Sequence

from crowns_desktop.engine.acting import carried
from crowns_desktop.engine.dice import notation
from crowns_desktop.engine.forms import ask_number
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.engine.skirmishes import adding
from crowns_desktop.engine.skirmishes.spells import ask_caught, set_under
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.tracker import FIGHT
from crowns_desktop.model.values import checked
from crowns_desktop.systems.odd import gear
from crowns_desktop.systems.odd.character import damage, saves
from crowns_desktop.systems.odd.foes import FOES
from crowns_desktop.systems.odd.records import Monster
from crowns_desktop.systems.odd.state import Wolf, campaign_state, set_character_state, wielded
from crowns_desktop.systems.odd.terms import HP, WILL
from crowns_desktop.systems.odd.traits import traits_of, with_traits

FIELD_HP = 10
_FUSES_AT = 3
_SUMMONED = "HP 10, Strength 14, Dexterity 11, Will 14, Armor 2."


def _begin(play: Play, item_id: str) -> tuple[Character, Item]:
    user, item = wielded(play, item_id)
    play.name = f"use {item.name}"
    FOES.act(play, user.id)
    return user, item


def become_wolf(play: Play, item_id: str) -> None:
    user, item = _begin(play, item_id)
    wolf = checked(Wolf, damage=notation.read_expression(item.damage).text, armor=traits_of(item).armor)
    set_character_state(play, user.id, wolf=wolf)
    play.tell(
        f"{user.name} becomes a werewolf", f"{wolf.damage} damage and Armor {wolf.armor}, for 20 minutes.", mark="event"
    )


def wear_crown(play: Play, item_id: str) -> Asking[None]:
    user, item = _begin(play, item_id)
    play.tell(f"{user.name} senses the minds nearby", item.name)
    if traits_of(item).fused:
        return
    failures = traits_of(item).failures + 1
    stakes = f"A failure would be number {failures} of the {_FUSES_AT} in a row that fuse it."
    if (yield from saves.save(play, user.id, WILL, stakes, failure=f"That makes {failures} in a row.")):
        failures = 0
    play.put(with_traits(item, failures=failures, fused=failures >= _FUSES_AT))
    if failures >= _FUSES_AT:
        play.notify(f"{item.name} fuses to {user.name}’s skull", "It will never come off.", mark="event")


def shrink(play: Play, item_id: str, living: bool) -> Asking[None]:
    user, item = _begin(play, item_id)
    if traits_of(item).shrunk:
        raise Refusal(f"{item.name} holds one thing at a time. Restore the last one first.")
    deformed = "The creature springs back to its size, deformed."
    if not living or (yield from saves.save(play, user.id, WILL, "A failure deforms it.", failure=deformed)):
        play.put(with_traits(item, shrunk=True))
        play.tell(f"{user.name} shrinks {'a creature' if living else 'an object'}", "It would fit in a pack.")


def restore_size(play: Play, item_id: str) -> None:
    user, item = _begin(play, item_id)
    play.put(with_traits(item, shrunk=False))
    play.tell(f"{user.name} restores what was shrunk")


def play_flute(play: Play, item_id: str) -> Asking[None]:
    user, _ = _begin(play, item_id)
    if (yield from saves.save(play, user.id, WILL, "Success calls an angel, and failure a demon.")):
        play.notify("An angel comes", f"Win it over, and it grants one request. {_SUMMONED}", mark="event")
    else:
        play.notify("A demon comes", f"It attacks everyone. {_SUMMONED}", mark="event")
        if play.campaign.is_referees:
            demon = Monster(name="Demon", art="monster-wraith", hp=10, strength=14, dexterity=11, will=14, armor=2)
            adding.put_in(play, FOES, FIGHT, demon)


def _catch(play: Play, item_id: str) -> Asking[Sequence[str]]:
    """Use an arcanum, and give the ids of the foes that it reaches."""
    user, item = wielded(play, item_id)
    play.name = f"use {item.name}"
    caught = yield from ask_caught(play, FOES, user.id, item.name, item.text, hurts=False)
    gear.use(play, item_id)
    return caught.foes


def hypnotize(play: Play, item_id: str) -> Asking[None]:
    for foe_id in (yield from _catch(play, item_id)):
        foe = play.campaign.get(FOES.foe, foe_id)
        FOES.set_state(play, foe_id, "hypnotized", "unmoved" not in foe.states)
        play.tell(f"{foe.name} is {'unmoved' if 'unmoved' in foe.states else 'hypnotized'}")


def terrify(play: Play, item_id: str) -> Asking[None]:
    for foe_id in (yield from _catch(play, item_id)):
        set_under(play, FOES, foe_id, play.item(item_id).name, True)


def shoot_strand(play: Play, item_id: str) -> None:
    """At the target that its user keeps. A second strand traps it."""
    user, item = wielded(play, item_id)
    play.name = f"use {item.name}"
    if foe := FOES.target_of(play.campaign, user.id):
        FOES.engage(play, user.id, foe.id)
    gear.use(play, item_id)
    if foe:
        trapped = "snagged" in foe.states or "webbed" in foe.states
        FOES.set_state(play, foe.id, "snagged", not trapped)
        FOES.set_state(play, foe.id, "webbed", trapped)
        play.tell(f"{foe.name} is {'webbed' if trapped else 'caught by one strand'}")


def set_field(play: Play, item_id: str, hp: int) -> None:
    user, item = _begin(play, item_id)
    play.put(with_traits(item, field=hp))
    play.tell(f"{user.name} {'raises' if hp else 'lowers'} the field", f"{hp} HP." if hp else "")


def hit_field(play: Play, item_id: str) -> Asking[None]:
    play.name, hp = "damage to the field", traits_of(carried(play, item_id)[1]).field
    amount = yield from ask_number("The field is hit", f"It has {hp} HP.", "Damage", "Take it", most=999)
    yield from damage_field(play, item_id, amount)


def damage_field(play: Play, item_id: str, amount: int) -> Asking[None]:
    user, item = carried(play, item_id)
    hp = traits_of(item).field
    play.put(with_traits(item, field=max(0, hp - amount)))
    play.tell(f"The field takes {amount}", f"{hp - amount} HP left." if amount < hp else "It shatters.")
    if amount >= hp and not (yield from saves.save(play, user.id, WILL, f"A failure costs {amount} Will.")):
        damage.lose_score(play, user.id, WILL, amount)


def consult(play: Play, item_id: str) -> Asking[None]:
    user, item = _begin(play, item_id)
    today = campaign_state(play.campaign).day
    play.put(with_traits(item, read_on=today))
    play.tell(f"{user.name} consults {item.name}", "The answer is given.")
    stakes = f"It has been read already today. A failure costs {item.damage} Will."
    if traits_of(item).read_on == today and not (yield from saves.save(play, user.id, WILL, stakes)):
        amount, faces = yield from notation.roll_total("Will damage", item.damage)
        play.log("The void looks back", item.damage, faces)
        damage.lose_score(play, user.id, WILL, max(0, amount))


def bird_hp(owner: Character, bird: Item) -> int:
    return max(0, owner.tracks[HP].maximum - traits_of(bird).hurt)


def hit_bird(play: Play, item_id: str) -> Asking[None]:
    owner, bird = carried(play, item_id)
    play.name, hp = f"damage to {bird.name}", bird_hp(owner, bird)
    amount = yield from ask_number(f"{bird.name} is hit", f"It has {hp} HP.", "Damage", "Take it", most=999)
    play.put(with_traits(bird, hurt=traits_of(bird).hurt + amount, dead=amount >= hp))
    play.tell(f"{bird.name} takes {amount}", f"{hp - amount} HP left." if amount < hp else "It dies.")
