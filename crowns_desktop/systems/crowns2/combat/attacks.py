"""An attack, from its check to its power, and on to a foe in sight. With none, the rest is the referee's."""

from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.modifiers.terms import listed, switched_on, undecided
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question, faces_of
from crowns_desktop.model.item import Item
from crowns_desktop.model.modifier import ATTACK, DAMAGE
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns2.character import carrying, checks
from crowns_desktop.systems.crowns2.character.checks import Check
from crowns_desktop.systems.crowns2.combat import foe_damage, hits, rounds
from crowns_desktop.systems.crowns2.combat.hits import Blow
from crowns_desktop.systems.crowns2.defaults import CONDITIONS
from crowns_desktop.systems.crowns2.foes import FOES
from crowns_desktop.systems.crowns2.modifier_rules import MODIFIERS
from crowns_desktop.systems.crowns2.records import Foe
from crowns_desktop.systems.crowns2.state import wielded
from crowns_desktop.systems.crowns2.tables import attribute_for, called
from crowns_desktop.systems.crowns2.traits import traits_of


def attack(play: Play, item_id: str, pause: bool = True) -> Asking[None]:
    """Without a `pause` it goes straight to the target that the attacker keeps."""
    attacker, weapon = wielded(play, item_id)
    campaign, form = play.campaign, Form()
    if weapon.place.zone != carrying.HANDS:
        raise Refusal(f"{attacker.name} must have {weapon.name} in hand to attack with it.")
    if not (die := carrying.crit_die(weapon) or 0):
        raise Refusal(f"{weapon.name} needs a crit die. Edit the tile, and give it a die such as d6 for its damage.")
    play.name, title = f"{attacker.name}’s attack", f"{attacker.name} attacks with {weapon.name}"
    attribute = attribute_for(campaign, traits_of(weapon).use or "melee")

    tags = (ATTACK, "ranged" if traits_of(weapon).use == "shooting" else "melee")

    on_the_roll = MODIFIERS.on_d20(campaign, attacker, attribute, tags, (weapon.id,))
    on_damage = MODIFIERS.terms(campaign, attacker, (DAMAGE,), using=(weapon.id,))
    waits = pause or undecided(form, (*on_the_roll, *on_damage))

    def weigh() -> tuple[Check, Blow]:
        check = checks.of(campaign, attacker, attribute, form, tags, (weapon.id,))
        return checks.adjusted(check, form), Blow(campaign, die, (), switched_on(form, on_damage))

    def aimed() -> Foe | None:
        return FOES.pick_target(campaign, form, attacker.id) if pause else FOES.target_of(campaign, attacker.id)

    def question() -> Question:
        foe, (check, blow) = aimed(), weigh()
        adds = f" Damage is by power{listed(blow.adds)}." if blow.adds else ""
        at = f"At {foe.name}. " if foe else ""
        return check.question(title, f"{at}A hit’s roll is its power, and the crit die is d{die}.{adds}", waits)

    (face,) = faces_of((yield from form.ask(question)))
    foe, (check, blow) = aimed(), weigh()
    if foe:
        title = f"{attacker.name} attacks {foe.name} with {weapon.name}"
        FOES.engage(play, attacker.id, foe.id)
        FOES.set_state(play, foe.id, "staggered", False)
    if check.succeeds(face):
        play.tell(title, f"Hits with power {face} ({check.working}).", (face,))
        power = yield from hits.add_crit_die(play, blow, face, check.is_critical(face))
        if foe:
            yield from foe_damage.take_hit(play, foe, blow, power, check.is_critical(face), traits_of(weapon).stunt)
        else:
            outlook = _outlook(weapon, blow, power, check.is_critical(face))
            play.tell(f"{attacker.name} hits for {blow.damage(power)}, at power {power}", outlook)
    else:
        play.tell(title, f"Misses ({check.working}).", (face,))
    rounds.act(play, attacker.id)


def _outlook(weapon: Item, blow: Blow, power: int, critical: bool) -> str:
    """What the referee needs, to finish the hit."""
    sentences = [
        f"By {called(blow.campaign, 'damage')}{listed(blow.adds)}, before armor and a parry, or a dodge of d{blow.die}."
    ]
    if critical and (effect := blow.critical_effect(power)):
        sentences.append(f"At that power the critical brings {CONDITIONS[effect]}.")
    sentences.append(f"If no damage is left: {traits_of(weapon).stunt or 'a stunt'}.")
    return " ".join(sentences)
