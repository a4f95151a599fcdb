"""Attacks always hit: the only roll is the damage. It goes on to a foe in sight, or else is the referee's."""

from collections.abc import Iterator
from dataclasses import dataclass

from crowns_desktop.engine import questions
from crowns_desktop.engine.dice import odds
from crowns_desktop.engine.dice.notation import read_expression
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.modifiers.terms import listed, switched_on, total, undecided
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.modifier import DAMAGE
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.odd import defaults, gear
from crowns_desktop.systems.odd.combat import foe_damage
from crowns_desktop.systems.odd.foes import FOES
from crowns_desktop.systems.odd.modifier_rules import MODIFIERS
from crowns_desktop.systems.odd.records import Foe
from crowns_desktop.systems.odd.state import able, character_state, times, wielded
from crowns_desktop.systems.odd.terms import SCORES, STRENGTH, UNARMED, Power, Talent
from crowns_desktop.systems.odd.traits import traits_of

_TRICKS, _LEAVES = zip(
    ("None", ""),
    ("Knock back", ""),
    ("Blind", "blinded"),
    ("Trip", "prone"),
    ("Throw", "prone"),
    ("Immobilize", "immobilized"),
    ("Disarm", "disarmed"),
    ("Something else", ""),
    strict=True,
)
"""A Veteran's added effects, and the state that each leaves a foe in."""


@dataclass(frozen=True)
class AttackSource:
    """What an attack is made with."""

    name: str
    type: str
    damage: str
    melee: bool = True
    stuns: bool = False
    item_id: str = ""
    blast: bool = False


def attack(play: Play, item_id: str, thrown: bool = False, pause: bool = True) -> Asking[None]:
    """Without a `pause` it goes straight to the target that the attacker keeps."""
    attacker, weapon = wielded(play, item_id)
    if not gear.is_weapon(weapon):
        raise Refusal(f"{weapon.name} has no damage die.")
    gear.check_usable(play, weapon)
    melee = not thrown and traits_of(weapon).use not in ("ranged", "firearm", "consumable")
    stuns = traits_of(weapon).power == Power.LIGHTNING_SPEAR
    blast = traits_of(weapon).use == "consumable"
    means = AttackSource(weapon.name, gear.type_of(weapon), weapon.damage, melee, stuns, weapon.id, blast)
    yield from _strike(play, attacker, means, pause)
    gear.expend(play, item_id)
    if thrown:
        play.tell(f"{weapon.name} flies back", f"{attacker.name} has it again next turn.")


def unarmed(play: Play, who: str, pause: bool = True) -> Asking[None]:
    attacker = able(play, who)
    wolf = character_state(attacker).wolf
    damage = wolf.damage if wolf else defaults.die(defaults.UNARMED, play.campaign)
    yield from _strike(play, attacker, AttackSource("Claws" if wolf else "Bare hands", UNARMED, damage), pause)


def _die(campaign: Campaign, attacker: Character, means: AttackSource, form: Form) -> tuple[str, str]:
    """The roll and the reason for it. Being enhanced never lowers a roll, nor being impaired raises it."""
    own, wolf = means.damage, character_state(attacker).wolf
    if wolf and means.melee:
        own = max(own, wolf.damage, key=odds.average)
    enhanced = max(own, defaults.die(defaults.ENHANCED, campaign), key=odds.average)
    for taken in character_state(attacker).advancements:
        if taken.plays_as == Talent.WEAPON_MASTER and taken.weapon.casefold() == means.type.casefold():
            return enhanced, f", enhanced by {taken.name}"
    balance = form.toggle("enhanced", "Enhanced") - form.toggle("impaired", "Impaired")
    if balance < 0:
        return min(own, defaults.die(defaults.IMPAIRED, campaign), key=odds.average), ", impaired"
    return (enhanced, ", enhanced") if balance else (own, "")


def _strike(play: Play, attacker: Character, means: AttackSource, pause: bool) -> Asking[None]:
    form, campaign = Form(), play.campaign
    play.name = f"{attacker.name}’s attack"
    found = MODIFIERS.terms(campaign, attacker, (DAMAGE,), using=(means.item_id,))

    waits = pause or undecided(form, found)

    def aimed() -> list[Foe]:
        foe = FOES.pick_target(campaign, form, attacker.id) if pause else FOES.target_of(campaign, attacker.id)
        near = (one for one in FOES.in_sight(campaign) if means.blast and one != foe)
        return [foe, *(one for one in near if form.toggle(f"foe {one.id}", f"Also {one.name}"))] if foe else []

    def question() -> Question:
        foes = aimed()
        roll, why = _die(campaign, attacker, means, form)
        if times(attacker, Talent.ASSASSIN):
            form.toggle("unaware", "Unaware: skip its HP")
        if times(attacker, Talent.VETERAN) and form.pick("trick", "Added effect", _TRICKS) and foes:
            form.pick("save", "Its save", ("None", *SCORES))
        at = f"At {foes[0].name}. " if foes else ""
        text = f"{at}{means.name}: {roll}{why}{listed(switched_on(form, found))}."
        return Question(f"{attacker.name} attacks", text, read_expression(roll).dice, pause=waits)

    faces = questions.faces_of((yield from form.ask(question)))
    roll, why = _die(campaign, attacker, means, form)
    adds = switched_on(form, found)
    dealt = max(0, read_expression(roll).total(faces) + total(adds))
    told = f"{means.name}: {roll}{why}{listed(adds)}."
    if not (foes := aimed()):
        play.tell(f"{attacker.name} hits for {dealt}", " ".join((told, *_besides(attacker, means, form))), faces)
        FOES.act(play, attacker.id)
        return
    FOES.engage(play, attacker.id, foes[0].id)
    play.tell(f"{attacker.name} hits {', '.join(foe.name for foe in foes)} for {dealt}", told, faces)
    felled = False
    for foe in foes:
        felled |= yield from _land(play, foe, dealt, means, form)
    if felled and means.melee and times(attacker, Talent.SWASHBUCKLER):
        play.notify(f"{attacker.name} may attack again", "A kill earns another melee attack.", mark="open")
    else:
        FOES.act(play, attacker.id)


def _land(play: Play, foe: Foe, dealt: int, means: AttackSource, form: Form) -> Asking[bool]:
    """Whether the foe falls."""
    if (yield from foe_damage.suffer(play, foe.id, dealt, past_hp=bool(form["unaware"]))):
        return True
    if means.stuns and not (yield from foe_damage.save(play, foe.id, STRENGTH, "A failure stuns it.")):
        FOES.set_state(play, foe.id, "stunned", True)
        play.tell(f"{foe.name} is stunned", "It loses its next turn.")
    if trick := form["trick"]:
        escapes = form["save"] and (yield from foe_damage.save(play, foe.id, list(SCORES)[form["save"] - 1]))
        play.tell(f"{foe.name} {'escapes' if escapes else 'suffers'} the added effect", f"{_TRICKS[trick]}.")
        if _LEAVES[trick] and not escapes:
            FOES.set_state(play, foe.id, _LEAVES[trick], True)
    return False


def _besides(attacker: Character, means: AttackSource, form: Form) -> Iterator[str]:
    """What else the referee needs to hear."""
    if form["unaware"]:
        yield "The foe is unaware, so its HP are skipped."
    if means.stuns:
        yield "It saves Strength, or is stunned for its next turn."
    if form["trick"]:
        yield f"Added effect: {_TRICKS[form['trick']].lower()}. The referee may allow a save."
    if means.melee and times(attacker, Talent.SWASHBUCKLER):
        yield "A kill earns another attack."
