"""Being attacked: the foe's power, a parry or a dodge, then armor and what the hit leaves behind."""

from statistics import fmean

from crowns_desktop.engine import questions
from crowns_desktop.engine.dice.odds import percent
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.modifiers.terms import Term, ask_which_apply, listed, switched_on
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import REFEREE, Asking, Option, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.modifier import DEFEND
from crowns_desktop.systems.crowns2.character import carrying, conditions, damage
from crowns_desktop.systems.crowns2.character.checks import Check
from crowns_desktop.systems.crowns2.combat import hits, stunts
from crowns_desktop.systems.crowns2.combat.hits import Blow, Defense
from crowns_desktop.systems.crowns2.defaults import either, shock_stops, source
from crowns_desktop.systems.crowns2.modifier_rules import MODIFIERS
from crowns_desktop.systems.crowns2.records import CritDie, Foe
from crowns_desktop.systems.crowns2.state import (
    CRIT_DICE,
    able,
    campaign_state,
    character_state,
    set_campaign_state,
    set_character_state,
)
from crowns_desktop.systems.crowns2.traits import traits_of

_NONE = "none"
_Ways = tuple[dict[str, tuple[str, Defense]], list[str]]
"""The defenses that are open, each with its label, and why the others are not."""


def defend(play: Play, who: str) -> Asking[None]:
    """Against a hit that the referee announces."""
    character = able(play, who)
    play.name = f"the attack on {character.name}"
    power, critical, die, adds = yield from _incoming(play, character)
    set_campaign_state(play, attackers_die=die)
    blow = Blow(play.campaign, die, carrying.armor_worn(play.campaign, who))
    defense = yield from _choose_defense(play, character, blow, power, adds)
    yield from _take_hit(play, character, blow, power, critical, defense)


def foe_attacks(play: Play, foe_id: str, who: str) -> Asking[None]:
    """A defense costs nothing, so the character takes the best that is open without being asked."""
    foe, character = play.campaign.get(Foe, foe_id), play.character(who)
    title, check = f"{foe.name} attacks {character.name}", Check("Attack", foe.attack)
    face = yield from check.die.roll(title, "A hit’s roll is its power.", REFEREE)
    if not check.succeeds(face):
        set_character_state(play, who, staggered=False)
        play.tell(title, "Misses.", (face,))
        return
    critical, blow = check.is_critical(face), Blow(play.campaign, foe.die, carrying.armor_worn(play.campaign, who))
    play.tell(title, f"{'A critical hit' if critical else 'Hits'} with power {face}.", (face,))
    power = yield from hits.add_crit_die(play, blow, face, critical, REFEREE)
    helps = MODIFIERS.terms(play.campaign, character, (DEFEND,))
    adds = yield from ask_which_apply(f"{character.name} defends against {foe.name}", helps)
    ways, _ = _open_ways(play, character, blow, adds)
    defense = max((way for _, way in ways.values()), key=lambda way: way.die, default=None)
    yield from _take_hit(play, character, blow, power, critical, defense, foe)


def _take_hit(
    play: Play,
    character: Character,
    blow: Blow,
    power: int,
    critical: bool,
    defense: Defense | None,
    foe: Foe | None = None,
) -> Asking[None]:
    who = character.id
    power = yield from hits.defend(play, character.name, defense, power, against=foe.name if foe else "")
    set_character_state(play, who, staggered=False, harried=False)
    yield from damage.suffer(play, who, blow.damage(power), blow.working(power))
    if play.character(who).status != "active":
        return
    if critical and (effect := blow.critical_effect(power)):
        yield from conditions.inflict(play, who, effect)
    if foe and not foe.stunt:
        return
    if character_state(character).harried or not blow.damage(power):
        yield from stunts.follow_hit(play, who, foe.stunt if foe else "")


def _incoming(play: Play, character: Character) -> Asking[tuple[int, bool, CritDie, list[Term]]]:
    """The hit as the referee announces it: its power, whether it is a critical, its die, and what helps against it."""
    form, title = Form(), f"{character.name} is attacked"
    last = CRIT_DICE.index(campaign_state(play.campaign).attackers_die)
    helps = MODIFIERS.terms(play.campaign, character, (DEFEND,))

    def question() -> Question:
        power = form.number("power", "It hits with power", 0, 0, 99)
        form.toggle("critical", "A critical hit")
        form.pick("die", "Its weapon", [f"d{sides}" for sides in CRIT_DICE], last)
        switched_on(form, helps)
        text = "As the referee says, with any critical’s die. Its weapon sets your dodge, and which armor helps."
        return Question(title, text, confirm="Go on" if power else "")

    yield from form.ask(question)
    play.tell(title, f"A {'critical ' if form['critical'] else ''}hit with power {form['power']}.")
    return form["power"], bool(form["critical"]), CRIT_DICE[form["die"]], switched_on(form, helps)


def _ways(campaign: Campaign, character: Character, die: int, adds: list[Term]) -> _Ways:
    if character_state(character).staggered:
        return {}, ["Staggered: no dodge or parry."]
    shocked = conditions.held(campaign, character.id, "shock")
    stopped = shock_stops(campaign) if shocked else ()
    reasons = [f"Shock: no {either(stopped)} ({source(campaign, 'shock stops')})."] if stopped else []
    ways = {}
    if heavy := carrying.encumbrance(campaign, character):
        reasons.append(f"No dodge with {heavy}.")
    elif "dodge" not in stopped:
        ways["dodge"] = f"Dodge: d{die}{listed(adds)}", Defense("dodge", die, adds)
    if "parry" not in stopped:
        for weapon in carrying.weapons_in_hand(campaign, character.id):
            if (sides := carrying.crit_die(weapon)) and traits_of(weapon).use != "shooting":
                ways[weapon.id] = f"Parry with {weapon.name}: d{sides}{listed(adds)}", Defense("parry", sides, adds)
    return ways, reasons


def _open_ways(play: Play, character: Character, blow: Blow, adds: list[Term]) -> _Ways:
    ways, reasons = _ways(play.campaign, character, blow.die, adds)
    if not ways:
        play.tell(f"{character.name} cannot defend", " ".join(reasons))
    return ways, reasons


def _choose_defense(
    play: Play, character: Character, blow: Blow, power: int, adds: list[Term]
) -> Asking[Defense | None]:
    ways, reasons = _open_ways(play, character, blow, adds)
    if not ways:
        return None
    best = max(defense.die for _, defense in ways.values())

    def option(key: str, label: str, defense: Defense) -> Option:
        unhurt, average = 1 - blow.chance_to_hurt(power, defense), fmean(blow.damages(power, defense))
        return Option(key, label, f"Unhurt: {percent(unhurt)}. Average {average:.1f}.", suggested=defense.die == best)

    options = [option(key, *way) for key, way in ways.items()]
    options.append(Option(_NONE, "No defense", f"{blow.damage(power)} damage."))
    key = yield from questions.choose("Parry or dodge?", options, " ".join((blow.working(power), *reasons)))
    return None if key == _NONE else ways[key][1]
