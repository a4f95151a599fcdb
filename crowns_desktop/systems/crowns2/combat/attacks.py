"""Attacking the party's target, from the check to its damage and stunt."""

from crowns_desktop.engine.dice.d20 import D20
from crowns_desktop.engine.dice.odds import percent
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question, faces_of
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns2.armor import ARMORS
from crowns_desktop.systems.crowns2.character import carrying, checks
from crowns_desktop.systems.crowns2.character.checks import Check
from crowns_desktop.systems.crowns2.combat import hits, rounds, stunts
from crowns_desktop.systems.crowns2.combat.hits import Blow, Defense
from crowns_desktop.systems.crowns2.defaults import CONDITIONS, WAYS, shock_stops, source
from crowns_desktop.systems.crowns2.state import CRIT_DICE, Foe, campaign_state, set_campaign_state, wielded
from crowns_desktop.systems.crowns2.tables import attribute_for, called
from crowns_desktop.systems.crowns2.traits import traits_of

_ARMOR = ("None", *(kind.label for kind in ARMORS))
_DEFENSES = ("Dodge", *(f"Parry, d{sides}" for sides in CRIT_DICE), "None")


def _ask_foe(form: Form, last: Foe) -> Foe:
    """A state shows as a toggle only while it holds, to be switched off for a different target."""
    resolve = form.number("resolve", "Foe’s resolve", last.resolve, 1, 99)
    return Foe(
        resolve=resolve,
        fresh=last.fresh if resolve == last.resolve else resolve,
        armor=form.pick("armor", "Its armor", _ARMOR, last.armor),
        defense=form.pick("defense", "Its defense", _DEFENSES, last.defense),
        staggered=last.staggered and form.toggle("staggered", "It is staggered", True),
        harried=last.harried and form.toggle("harried", "It is harried", True),
        shocked=last.shocked and form.toggle("shocked", "It is in Shock", True),
    )


def _defense_of(campaign: Campaign, foe: Foe, die: int) -> tuple[Defense | None, str]:
    """The foe's defense, and a sentence about it."""
    defense = (Defense("dodge", die), *(Defense("parry", sides) for sides in CRIT_DICE), None)[foe.defense]
    if defense is None:
        return None, "It does not defend."
    if foe.staggered:
        return None, "Staggered, it cannot defend."
    if foe.shocked and defense.way in shock_stops(campaign):
        return None, f"In Shock, it cannot {WAYS[defense.way]} ({source(campaign, 'shock stops')})."
    return defense, f"Its {WAYS[defense.way]} takes d{defense.die} off the power."


def attack(play: Play, item_id: str) -> Asking[None]:
    attacker, weapon = wielded(play, item_id)
    campaign, form = play.campaign, Form()
    if weapon.place.zone != carrying.HANDS:
        raise Refusal(f"{attacker.name} must have {weapon.name} in hand to attack with it.")
    if not (die := carrying.crit_die(weapon) or 0):
        raise Refusal(f"{weapon.name} needs a crit die. Edit the tile, and give it a die such as d6 for its damage.")
    play.name, title = f"{attacker.name}’s attack", f"{attacker.name} attacks with {weapon.name}"
    attribute = attribute_for(campaign, traits_of(weapon).use or "melee")

    def weigh() -> tuple[Foe, Check, Blow]:
        foe = _ask_foe(form, campaign_state(campaign).foe)
        worn = [ARMORS[foe.armor - 1]] if foe.armor else []
        return foe, checks.of(attacker, attribute, form), Blow(campaign, die, worn)

    def question() -> Question:
        foe, check, blow = weigh()
        defense, how = _defense_of(campaign, foe, die)
        hurts = sum(blow.chance_to_hurt(face, defense, check.is_critical(face)) for face in D20 if check.succeeds(face))
        chance = f"Deals damage, by {called(campaign, 'damage')}: {percent(hurts / 20)}."
        return check.question(title, after=" ".join(filter(None, (how, blow.armor_words(), chance))), pause=True)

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
        play.log(f"The foe suffers {CONDITIONS[effect]}", f"A critical hit, by {called(play.campaign, 'damage')}.")
    if not left:
        play.notify("The foe is down", "It has no resolve left.")
        set_campaign_state(play, foe=foe.next_of_its_kind())
        return
    set_campaign_state(play, foe=replace(foe, resolve=left, harried=False, shocked=foe.shocked or effect == "shock"))
    if foe.harried or not damage:
        yield from stunts.follow_hit(play, traits_of(weapon).stunt, weapon.name)
