"""The boxes of the foes in a fight."""

from collections.abc import Iterator
from dataclasses import replace

from crowns_desktop.engine import record_edits
from crowns_desktop.engine.actions import Action, intent, setter
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.systems.crowns.combat import foe_traits, morale
from crowns_desktop.systems.crowns.combat.records import Encounter, Fate, Foe, Trait
from crowns_desktop.systems.crowns.combat.turn_actions import TurnAction
from crowns_desktop.systems.crowns.referee.encounter import editing, powers, striking
from crowns_desktop.systems.crowns.views.encounter import monster_parts
from crowns_desktop.systems.crowns.views.encounter.action_parts import other_actions, turn_parts
from crowns_desktop.systems.crowns.vocabulary.described import Described
from crowns_desktop.views.pages import Chip, Chips, Details, Dots, Figure, Figures, InfoBox, Line, Part, switch

STATES = {
    "prone": Described(name="Prone", text="Melee attacks on it are enhanced, and ranged ones impaired"),
    "exposed": Described(name="Exposed", text="The next hit on it is enhanced"),
    "hindered": Described(name="Hindered", text="Its next attack is impaired"),
    "berserk": Described(name="Berserk", text="Its attacks are enhanced"),
    "dazzled": Described(name="Dazzled", text="It loses its next turn"),
    "commanded": Described(name="Commanded", text="It obeys one word"),
}
"""By the field of a `Foe` that holds it."""
FATES: dict[Fate, str] = {"defeated": "Defeated", "dead": "Dead", "fled": "Fled", "surrendered": "Surrendered"}
_WAYS_OUT: dict[Fate, str] = {"dead": "Dies", "fled": "Flees", "surrendered": "Surrenders"}
_IN_THE_SUBTITLE: tuple[Trait, ...] = ("undead", "immune to peril", "ambusher", "immune to cold")
_POWERS = {
    "summons": ("Summon", powers.summon),
    "mindwarp": ("Mindwarp", powers.mindwarp),
    "enthralls": ("Enthrall", powers.enthrall),
}


def _foe_actions(now: Encounter, foe: Foe) -> Iterator[Action]:
    for at, strike in enumerate(foe.strikes):
        wait = striking.wait_for(strike, now.round)
        label = f"{strike.name}: {wait}" if wait else f"{strike.name} {strike.damage}"
        yield Action(label, intent(striking.strike, foe.id, at), foe_traits.qualities(strike).capitalize())
    if foe_traits.has_spell(foe):
        yield Action("Cast", intent(powers.cast, foe.id))
    for trait in foe.traits:
        if trait in _POWERS:
            yield Action(_POWERS[trait][0], intent(_POWERS[trait][1], foe.id), foe_traits.WORDING[trait].text)


def _foe_menu(now: Encounter, foe: Foe) -> Iterator[Action]:
    yield Action("MOR save", intent(morale.plain_save, foe.id))
    yield Action("Rally save", intent(morale.outmatched, foe.id))
    for fate, label in _WAYS_OUT.items():
        yield Action(label, intent(morale.defeat, foe.id, fate), group="It")
    for state in (state for state in STATES if not getattr(foe, state)):
        yield Action(STATES[state].name, record_edits.setting(foe, state, True), STATES[state].text, "Make it")
    for at, strike in enumerate(foe.strikes):
        if striking.wait_for(strike, now.round):
            yield Action(f"Make {strike.name} ready", monster_parts.editing_strike(foe, at, "used_in").to(0))
    yield from other_actions(foe.id, TurnAction.SPRINT)
    yield from monster_parts.foe_menu(foe)


def _foe_parts(campaign: Campaign, now: Encounter, foe: Foe) -> Iterator[Part]:
    resolve, defiance = monster_parts.tracks(foe)
    # Without its full amount, DEF leaves room for four figures in a narrow window.
    defiance = replace(defiance, maximum=None, edit_maximum=None)
    yield Figures((resolve, defiance, monster_parts.figure(foe, "morale"), monster_parts.figure(foe, "armor")))
    shown = (state for state in STATES if getattr(foe, state) or (state == "berserk" and "berserker" in foe.traits))
    chips = [switch(foe, state, STATES[state].name, STATES[state].text) for state in shown]
    if taunter := campaign.characters.get(foe.taunted_by or ""):
        chips.append(Chip(f"Taunted by {taunter.name}", rule=record_edits.setting(foe, "taunted_by", None)))
    if foe.hidden:
        chips.append(switch(foe, "hidden", "Hidden", "The players neither see it nor can aim at it"))
    chips += (monster_parts.trait_chip(trait) for trait in foe.traits if trait not in foe_traits.PLAIN)
    if chips:
        yield Chips("", tuple(chips))
    if book := foe_traits.grimoire_of(foe):
        yield Line(book.name, dots=Dots(powers.DOTS, foe.spell_dots, record_edits.editing(foe, "spell_dots"), "arcane"))
    yield from turn_parts(campaign, now, foe.id)


def _in_full(foe: Foe) -> Iterator[Part]:
    full_defiance = Figure("Full DEF", foe.full_defiance, setter(editing.set_full_defiance, foe.id))
    yield Figures((full_defiance, monster_parts.figure(foe, "speed")))
    yield from monster_parts.editor(foe)


def foe_box(campaign: Campaign, now: Encounter, foe: Foe, acting: bool) -> InfoBox:
    plain = (foe_traits.WORDING[trait].name.lower() for trait in foe.traits if trait in _IN_THE_SUBTITLE)
    return InfoBox(
        foe.id,
        foe.name,
        tuple(_foe_parts(campaign, now, foe)),
        " · ".join(filter(None, (monster_parts.kind_of(foe), f"{foe.speed} ft", *plain))),
        monster_parts.art_of(foe),
        record_edits.editing(foe, "name"),
        actions=tuple(_foe_actions(now, foe)),
        menu=tuple(_foe_menu(now, foe)),
        badge="Acting" if acting else "",
        tone="blood" if acting else "ink",
        details=Details(foe, _in_full),
    )


def beaten_box(foe: Foe) -> InfoBox:
    fates = (Chip(FATES[fate], foe.fate == fate, record_edits.setting(foe, "fate", fate)) for fate in _WAYS_OUT)
    menu = (Action("Back into the fight", intent(editing.restore, foe.id)), record_edits.deleting(foe, "Remove"))
    return InfoBox(
        foe.id, foe.name, (Chips("", tuple(fates), one_of=True),), art=monster_parts.art_of(foe), menu=menu, faded=True
    )
