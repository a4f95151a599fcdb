"""The Odd hack's part of the Fight screen."""

from collections.abc import Iterator
from fractions import Fraction

from crowns_desktop.engine.actions import Action, intent, setter
from crowns_desktop.engine.dice import odds
from crowns_desktop.engine.record_edits import editing
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.odd import foe_turns, gear
from crowns_desktop.systems.odd.combat import attacks, foe_damage, rounds
from crowns_desktop.systems.odd.foes import FOES, hp_left, scores
from crowns_desktop.systems.odd.magic import sorcery
from crowns_desktop.systems.odd.records import Foe, Monster
from crowns_desktop.systems.odd.state import character_state, helpless
from crowns_desktop.systems.odd.terms import CARRIED, DEXTERITY, READY, SCORES, STRENGTH, WILL
from crowns_desktop.systems.odd.traits import traits_of
from crowns_desktop.views.capabilities import SheetViews
from crowns_desktop.views.pages import Figure, Figures, Part
from crowns_desktop.views.paper import Track
from crowns_desktop.views.skirmishes.foe_views import FoeViews


def _worth(weapon: Item) -> Fraction:
    """A tile's damage may be any words."""
    try:
        return odds.average(weapon.damage)
    except Refusal:
        return Fraction()


def _usual_action(campaign: Campaign, member: Character) -> Action | None:
    """The best weapon that is ready to use, and never one that is used up."""
    if helpless(member):
        return None
    items = (item for zone in (READY, CARRIED) for item in campaign.items_of(member.id, zone))
    arms = [one for one in items if gear.is_weapon(one) and not one.spent and traits_of(one).use != "consumable"]
    for weapon in sorted(arms, key=_worth, reverse=True):
        if not gear.needs_loading(campaign, weapon):
            label = f"{weapon.name} {weapon.damage}"
            return Action(label, intent(attacks.attack, weapon.id, pause=False), key="attack")
    wolf = character_state(member).wolf
    if arms and not wolf:
        return Action("Reload", intent(gear.reload, arms[0].id), arms[0].name)
    return Action("Claws" if wolf else "Unarmed", intent(attacks.unarmed, member.id, pause=False), key="attack")


def _spells(campaign: Campaign, member: Character) -> Iterator[Action]:
    for spell in character_state(member).spells:
        yield Action(spell.name, intent(sorcery.cast, member.id, spell), spell.text)


def _member_note(campaign: Campaign, member: Character) -> str:
    armor = gear.armor_of(campaign, member)
    return f"STR {member.attributes[STRENGTH]}{f' · Armor {armor}' if armor else ''}"


def _brief(one: Monster | Foe) -> list[str]:
    facts = (
        f"HP {one.hp}",
        f"STR {scores(one)[STRENGTH] if isinstance(one, Foe) else one.strength}",
        f"Armor {one.armor}" if one.armor else "",
        f"DEX {one.dexterity}",
        f"WIL {one.will}",
        f"{one.damage} damage",
    )
    return list(filter(None, facts))


def _health(foe: Foe) -> Figure:
    left = hp_left(foe)
    return Figure("HP", left, setter(foe_damage.set_hp, foe.id), foe.hp, editing(foe, "hp"), "ink" if left else "blood")


def _editor(campaign: Campaign, one: Monster | Foe) -> Iterator[Part]:
    def figure(label: str, field: str) -> Figure:
        return Figure(label, getattr(one, field), editing(one, field))

    hp, strength = figure("HP", "hp"), figure(STRENGTH, "strength")
    if isinstance(one, Foe):
        left = setter(foe_damage.set_strength, one.id)
        hp, strength = _health(one), Figure(STRENGTH, scores(one)[STRENGTH], left, one.strength, strength.edit)
    yield Figures((hp, figure("Armor", "armor"), figure("Damage", "damage")))
    yield Figures((strength, figure(DEXTERITY, "dexterity"), figure(WILL, "will")))


def foe_views(sheets: SheetViews) -> FoeViews[Monster, Foe]:
    return FoeViews(
        foes=FOES,
        sheets=sheets,
        begin=(
            Action("Begin", rounds.next_round, "The party acts first"),
            Action("Risk of surprise", intent(rounds.next_round, True), "A Dexterity save each, to act first"),
        ),
        next_round=Action("Next round", rounds.next_round),
        end_fight=rounds.end_fight,
        foe_attacks=foe_turns.attack,
        hurt=foe_damage.suffer,
        usual_action=_usual_action,
        spells=_spells,
        member_note=_member_note,
        member_states=lambda campaign, member: ("Werewolf",) if character_state(member).wolf else (),
        brief=_brief,
        editor=_editor,
        health=_health,
        further_tracks=lambda foe: (Track(STRENGTH, scores(foe)[STRENGTH], foe.strength),),
        damage=foe_turns.damage_of,
        foe_menu=lambda foe: (Action(key, intent(foe_damage.save, foe.id, key), group="Save") for key in SCORES),
    )
