"""Crowns 2e's part of the Fight screen."""

from collections.abc import Iterator, Mapping
from typing import Any

from crowns_desktop.engine.actions import Action, intent, setter
from crowns_desktop.engine.record_edits import editing, setting
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.systems.crowns2.armor import ARMORS
from crowns_desktop.systems.crowns2.character import carrying, conditions, peril, recovery
from crowns_desktop.systems.crowns2.combat import attacks, defense, foe_damage, rounds, stunts
from crowns_desktop.systems.crowns2.defaults import FIGHT
from crowns_desktop.systems.crowns2.foes import FOES, resolve_left
from crowns_desktop.systems.crowns2.records import Foe, Monster
from crowns_desktop.systems.crowns2.state import CRIT_DICE, Turn, character_state
from crowns_desktop.systems.crowns2.traits import traits_of
from crowns_desktop.systems.crowns2.views import actions
from crowns_desktop.views.capabilities import SheetViews
from crowns_desktop.views.pages import Chip, Chips, Figure, Figures, Part, switch
from crowns_desktop.views.skirmishes.foe_views import FoeViews

_ARMORS: dict[str | None, str] = {None: "None", **{kind.key: kind.label for kind in ARMORS}}


def _spells(campaign: Campaign, member: Character) -> Iterator[Action]:
    for item in campaign.items_of(member.id):
        if traits_of(item).spells:
            yield from actions.for_item(campaign, item)


def _usual_action(campaign: Campaign, member: Character) -> Action | None:
    for weapon in carrying.weapons_in_hand(campaign, member.id):
        label = f"{weapon.name} {weapon.damage}".strip()
        return Action(label, intent(attacks.attack, weapon.id, pause=False), key="attack")
    return next(_spells(campaign, member), None)


def _member_note(campaign: Campaign, member: Character) -> str:
    known = character_state(member)
    facts = (
        "Two actions" if known.initiative == Turn.TWICE else "",
        *(kind.label for kind in carrying.armor_worn(campaign, member.id)),
        f"Peril {known.peril}" if known.peril else "",
    )
    return " · ".join(filter(None, facts))


def _member_states(campaign: Campaign, member: Character) -> Iterator[str]:
    known = character_state(member)
    passing = {"Staggered": known.staggered, "Harried": known.harried, "Adrenaline": known.adrenaline}
    yield from (label for label, holds in passing.items() if holds)
    yield from (item.name for item in conditions.held(campaign, member.id))
    yield peril.STAGES[peril.stage(member)]


def _brief(one: Monster | Foe) -> list[str]:
    facts = (
        f"Resolve {one.resolve}",
        f"Attack {one.attack}, d{one.die}",
        _ARMORS[one.armor] if one.armor else "",
        "Dodges" if one.dodges else "",
        "Parries" if one.parries else "",
        one.stunt,
    )
    return list(filter(None, facts))


def _health(foe: Foe) -> Figure:
    left, edit = resolve_left(foe), setter(foe_damage.set_resolve, foe.id)
    return Figure(
        "Resolve", left, edit, foe.resolve, setter(foe_damage.set_full_resolve, foe.id), "ink" if left else "blood"
    )


def _editor(campaign: Campaign, one: Monster | Foe) -> Iterator[Part]:
    def choice(label: str, field: str, labels: Mapping[Any, str]) -> Chips:
        chips = (Chip(text, getattr(one, field) == value, setting(one, field, value)) for value, text in labels.items())
        return Chips(label, tuple(chips), one_of=True)

    resolve = _health(one) if isinstance(one, Foe) else Figure("Resolve", one.resolve, editing(one, "resolve"))
    yield Figures((resolve, Figure("Attack", one.attack, editing(one, "attack"), hint="It hits at or under this")))
    yield choice("Die", "die", {sides: f"d{sides}" for sides in CRIT_DICE})
    yield choice("Armor", "armor", _ARMORS)
    names = ("", *(row["name"] for row in stunts.known(campaign)), one.stunt)
    yield choice("Stunt", "stunt", {name: name or "None" for name in names})
    yield Chips("Defense", (switch(one, "dodges", "Dodges"), switch(one, "parries", "Parries", "With its own die")))


def foe_views(sheets: SheetViews) -> FoeViews[Monster, Foe]:
    return FoeViews(
        foes=FOES,
        sheets=sheets,
        begin=(Action("Roll initiative", rounds.next_round, "A check each, to act before the foes"),),
        next_round=Action("Next round", rounds.next_round, "Initiative is rolled again"),
        end_fight=intent(recovery.for_party, FIGHT),
        foe_attacks=defense.foe_attacks,
        hurt=foe_damage.suffer,
        usual_action=_usual_action,
        spells=_spells,
        member_note=_member_note,
        member_states=_member_states,
        brief=_brief,
        editor=_editor,
        health=_health,
        damage=lambda campaign, foe: f"d{foe.die}",
    )
