"""Casting from a grimoire, and the ritual that recharges it."""

from math import comb

from crowns_desktop.engine.dice.d20 import D20
from crowns_desktop.engine.dice.odds import percent
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question, faces_of
from crowns_desktop.engine.skirmishes.spells import ask_caught, set_under
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Item
from crowns_desktop.model.numbers import signed
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns2 import catalog, spells
from crowns_desktop.systems.crowns2.character import carrying, checks, damage
from crowns_desktop.systems.crowns2.character.checks import Check
from crowns_desktop.systems.crowns2.combat import foe_damage, rounds
from crowns_desktop.systems.crowns2.defaults import ruled, source
from crowns_desktop.systems.crowns2.foes import FOES
from crowns_desktop.systems.crowns2.modifier_rules import MODIFIERS
from crowns_desktop.systems.crowns2.state import wielded
from crowns_desktop.systems.crowns2.tables import attribute_for
from crowns_desktop.systems.crowns2.traits import Spell, traits_of

_MOST_DICE = 4
_SURROUNDINGS = 5


def _spell_in(grimoire: Item, inverted: bool = False) -> Spell:
    held = traits_of(grimoire).spells
    if not held:
        raise Refusal(f"{grimoire.name} holds no spell.")
    if inverted and len(held) < 2:
        raise Refusal("Only a greater grimoire casts an inverse, and only if its spell has one under Tables.")
    return held[inverted]


def _modifiers(form: Form, campaign: Campaign, caster: Character, spell: Spell) -> list[tuple[str, int]]:
    """Declares a toggle for each Anima and Obscura. One that the caster or an ally carries starts switched on."""
    near = [item for one in (caster, *campaign.party()) for item in campaign.items_of(one.id) if not item.spent]
    found = [
        (name, amount)
        for kind, names, amount in (("anima", spell.anima, _SURROUNDINGS), ("obscura", spell.obscura, -_SURROUNDINGS))
        for name in names
        if form.toggle(
            f"{kind} {name}", f"{name} {signed(amount)}", any(catalog.counts_as(item, name) for item in near)
        )
    ]
    if carrying.armor_worn(campaign, caster.id):
        found.append((f"armor ({source(campaign, 'armored casting')})", -ruled(campaign, "armored casting")))
    found.append(("modifier", form.number("modifier", "Other power", 0, -50, 50)))
    return [(name, amount) for name, amount in found if amount]


def _listed(modifiers: list[tuple[str, int]]) -> str:
    return "".join(f", {name} {signed(amount)}" for name, amount in modifiers)


def _odds(check: Check, critical: int, dice: int, charges: int) -> str:
    over = 20 - sum(map(check.succeeds, D20))

    def more_than(most: int) -> str:
        ways = sum(comb(dice, n) * over**n * (20 - over) ** (dice - n) for n in range(most + 1, dice + 1))
        return percent(ways / 20**dice)

    adds = f"A die of {check.target} is a critical, and adds {critical} more. " if check.target in D20 else ""
    return (
        f"{adds if check.criticals else 'No criticals in Panic. '}A die over {check.working} depletes: {more_than(0)}. "
        f"With {counted(charges, 'charge', 'no')} left, the chance of damage is {more_than(charges)}."
    )


def cast(play: Play, item_id: str, inverted: bool = False) -> Asking[None]:
    caster, grimoire = wielded(play, item_id)
    spell, campaign, form = _spell_in(grimoire, inverted), play.campaign, Form()
    attribute = attribute_for(campaign, "casting")
    critical = MODIFIERS.score(campaign, caster, attribute)
    play.name, title = f"cast {spell.name}", f"{caster.name} casts {spell.name}"

    def question() -> Question:
        dice = 1 + form.pick("dice", "Power dice", [f"{count}d20" for count in range(1, _MOST_DICE + 1)])
        power = f"Power is the sum of the dice{_listed(_modifiers(form, campaign, caster, spell))}."
        odds = _odds(checks.of(campaign, caster, attribute, form), critical, dice, grimoire.clear)
        return Question(title, f"{power} {odds}", (20,) * dice, pause=True)

    faces = faces_of((yield from form.ask(question)))
    check = checks.of(campaign, caster, attribute, form)
    modifiers = [("critical", critical) for face in faces if check.is_critical(face)]
    modifiers += _modifiers(form, campaign, caster, spell)
    power = max(0, sum(faces) + sum(amount for _, amount in modifiers))
    band = spells.band_of(campaign, power)
    play.tell(title, f"Power {power}: dice {sum(faces)}{_listed(modifiers)}.", faces)
    play.tell(
        f"{spell.name} at power {spells.band_name(campaign, band)}",
        f"{spell.bands[band] or 'The table has no effect for this band: type it in under Tables.'} "
        f"(Band {band + 1}, by {spells.bands_source(campaign)}.)",
    )
    caught = yield from ask_caught(play, FOES, caster.id, spell.name, spell.bands[band])
    for foe_id in caught.foes:
        if caught.lasts:
            set_under(play, FOES, foe_id, spell.name, True)
        if caught.damage:
            foe_damage.suffer(play, foe_id, caught.damage)
    rounds.act(play, caster.id)
    yield from _deplete(play, caster, grimoire, sum(not check.succeeds(face) for face in faces))


def _deplete(play: Play, caster: Character, grimoire: Item, depletions: int) -> Asking[None]:
    if used := min(depletions, grimoire.clear):
        play.put(replace(grimoire, marked=grimoire.marked + used))
        play.tell(f"{grimoire.name} loses {counted(used, 'charge')}", f"{grimoire.clear - used or 'None'} left.")
    if past := depletions - used:
        why = f"{counted(past, 'depletion')} past the charges, squared. Nothing blocks it."
        yield from damage.suffer(play, caster.id, past**2, why)


def _components(campaign: Campaign, caster: Character, spell: Spell) -> list[Item]:
    """A tile for each component, found by name."""
    gear = [item for item in campaign.items_of(caster.id) if item.kind == "gear"]
    found: list[Item] = []
    missing = []
    for name in spell.components:
        if tile := next((item for item in gear if item.name.casefold() == name.casefold() and item not in found), None):
            found.append(tile)
        else:
            missing.append(name)
    if missing:
        raise Refusal(f"For the ritual of {spell.name}, {caster.name} still needs: {', '.join(missing)}.")
    return found


def ritual(play: Play, item_id: str) -> Asking[None]:
    caster, grimoire = wielded(play, item_id)
    spell = _spell_in(grimoire)
    if not grimoire.marked:
        raise Refusal(f"{grimoire.name} is fully charged.")
    used = _components(play.campaign, caster, spell)
    cost = f"It uses up: {', '.join(item.name for item in used)}." if used else "The table lists no components for it."
    play.name, title = f"the ritual of {spell.name}", f"{caster.name} performs the ritual of {spell.name}"
    (hours,) = faces_of((yield Question(title, f"It takes d4 hours. {cost}", (4,))))
    for item in used:
        play.remove(item)
    play.put(replace(grimoire, marked=0))
    play.tell(title, f"After {counted(hours, 'hour')}, every charge is back. {cost}", (hours,))
