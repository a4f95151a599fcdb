"""Attacking the party's target, from the check to its damage and stunt."""

from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question, faces_of
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns2.armor import ARMORS
from crowns_desktop.systems.crowns2.character import carrying, checks, conditions
from crowns_desktop.systems.crowns2.character.checks import D20, Check, percent
from crowns_desktop.systems.crowns2.combat import hits, rounds, stunts
from crowns_desktop.systems.crowns2.combat.hits import Blow, Defense
from crowns_desktop.systems.crowns2.defaults import source
from crowns_desktop.systems.crowns2.state import Foe, campaign_state, set_campaign_state, set_foe
from crowns_desktop.systems.crowns2.tables import CRIT_DICE, attribute_for, called

_ARMOR = ("None", *(kind.key.title() for kind in ARMORS))
_DEFENSES = ("Dodge", *(f"Parry, d{sides}" for sides in CRIT_DICE), "None")
_STATES = {"staggered": "It is staggered", "harried": "It is harried", "shocked": "It is in Shock"}


def _ask_foe(form: Form, last: Foe) -> Foe:
    """A state shows as a toggle only while it holds, to be switched off for a different target."""
    resolve = form.number("resolve", "Foe’s resolve", last.resolve, 1, 99)
    return Foe(
        resolve=resolve,
        fresh=last.fresh if resolve == last.resolve else resolve,
        armor=form.pick("armor", "Its armor", _ARMOR, last.armor),
        defense=form.pick("defense", "Its defense", _DEFENSES, last.defense),
        **{state: getattr(last, state) and form.toggle(state, label, True) for state, label in _STATES.items()},
    )


def _defense_of(campaign: Campaign, foe: Foe, die: int) -> tuple[Defense | None, str]:
    """The foe's defense, and a sentence about it."""
    defense = (Defense("dodge", die), *(Defense("parry", sides) for sides in CRIT_DICE), None)[foe.defense]
    if defense is None:
        return None, "It does not defend."
    if foe.staggered:
        return None, "Staggered, it cannot defend."
    if foe.shocked and conditions.shock_stops(campaign, defense.name):
        return None, f"In Shock, it cannot {defense.name} ({source(campaign, 'shock stops')})."
    return defense, f"Its {defense.name} takes d{defense.die} off the power."


def attack(play: Play, item_id: str) -> Asking[None]:
    weapon, campaign, form = play.item(item_id), play.campaign, Form()
    attacker = carrying.carrier_of(play, weapon)
    if weapon.place.zone != carrying.HANDS:
        raise Refusal(f"{attacker.name} must have {weapon.name} in hand to attack with it.")
    if not (die := carrying.crit_die(weapon) or 0):
        raise Refusal(f"{weapon.name} needs a crit die. Edit the tile, and give it a die such as d6 for its damage.")
    play.name, title = f"{attacker.name}’s attack", f"{attacker.name} attacks with {weapon.name}"
    attribute = attribute_for(campaign, str(weapon.traits.get("use", "melee")))

    def weigh() -> tuple[Foe, Check, Blow]:
        foe = _ask_foe(form, campaign_state(campaign).foe)
        worn = [ARMORS[foe.armor - 1]] if foe.armor else []
        return foe, checks.of(attacker, attribute, form), Blow(campaign, die, worn)

    def question() -> Question:
        foe, check, blow = weigh()
        defense, how = _defense_of(campaign, foe, die)
        hurts = sum(blow.chance_to_hurt(face, defense, check.is_critical(face)) for face in D20 if check.succeeds(face))
        chance = f"Deals damage, by {called(campaign, 'damage')}: {percent(hurts / 20)}."
        return Question(
            title, " ".join(filter(None, (check.odds(), how, blow.armor_words(), chance))), (20,), pause=True
        )

    (face,) = faces_of((yield from form.ask(question)))
    foe, check, blow = weigh()
    set_campaign_state(play, foe=replace(foe, staggered=False))
    if check.succeeds(face):
        play.log(title, f"Hits with power {face} ({check.working}).", (face,))
        power = yield from hits.add_crit_die(play, blow, face, check.is_critical(face))
        power = yield from hits.defend(play, "The foe", _defense_of(campaign, foe, die)[0], power)
        yield from _land(play, weapon, blow, power, check.is_critical(face))
    else:
        play.log(title, f"Misses ({check.working}).", (face,))
    rounds.spend_adrenaline(play, attacker.id)


def _land(play: Play, weapon: Item, blow: Blow, power: int, critical: bool) -> Asking[None]:
    foe, damage = campaign_state(play.campaign).foe, blow.damage(power)
    left = max(0, foe.resolve - damage)
    play.log(f"The foe takes {damage or 'no'} damage", f"{blow.working(power)} Resolve {left} left.")
    if effect := blow.critical_effect(power) if critical else "":
        play.log(f"The foe suffers {effect.title()}", f"A critical hit, by {called(play.campaign, 'damage')}.")
    if not left:
        play.notify("The foe is down", "It has no resolve left.")
        set_campaign_state(play, foe=foe.next_of_its_kind())
        return
    set_foe(play, resolve=left, harried=False, shocked=foe.shocked or effect == "shock")
    if foe.harried or not damage:
        yield from stunts.follow_hit(play, str(weapon.traits.get("stunt", "")), weapon.name)
