"""The plates of those in a fight: foes, and the party."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.referee.encounter import Encounter, Fate, Foe, Plight
from crowns_desktop.rules import characters, keeping
from crowns_desktop.rules.crowns import (
    attacks,
    casting,
    conditions,
    damage,
    gear,
    modifiers,
    offers,
    roles,
    saves,
    tending,
    weapons,
)
from crowns_desktop.rules.crowns.encounter import (
    bestiary,
    editing,
    fight,
    morale,
    plates,
    powers,
    rounds,
    striking,
    traits,
)
from crowns_desktop.rules.crowns.faces import face
from crowns_desktop.rules.crowns.state import is_down
from crowns_desktop.rules.crowns.terms import DEFIANCE, HANDS, RESOLVE, WORN
from crowns_desktop.rules.offers import Offer, intent, setter
from crowns_desktop.rules.pages import Chip, Chips, Dots, Figure, Figures, Line, Part, Plate

STATES = {
    "prone": "Melee attacks on it are enhanced, and ranged ones impaired",
    "exposed": "The next hit on it is enhanced",
    "hindered": "Its next attack is impaired",
    "berserk": "Its attacks are enhanced",
    "dazzled": "It loses its next turn",
    "commanded": "It obeys one word",
}
_WAYS_OUT: dict[Fate, str] = {"dead": "Dies", "fled": "Flees", "surrendered": "Surrenders"}
_POWERS = {
    "summons": ("Summon", powers.summon),
    "mindwarp": ("Mindwarp", powers.mindwarp),
    "enthralls": ("Enthrall", powers.enthrall),
}


def _actions(campaign: Campaign, now: Encounter, who: str) -> tuple[Part, ...]:
    """A dot is a quick action, and two are a main one."""
    turn, most = fight.turn_of(now, who), fight.allowance(campaign, who)
    dots = Dots(most, min(most, turn.spent), setter(fight.set_spent, who))
    return (Line(", ".join(turn.did) or "Actions", dots=dots, faded=not turn.did),) if now.round else ()


def _other_actions(who: str, *main: str) -> Iterator[Offer]:
    for deed in main:
        yield Offer(deed, intent(rounds.act, who, deed, fight.MAIN), "A main action", "Spend an action")
    yield Offer("Quick action", intent(rounds.act, who, "Quick action", fight.QUICK), group="Spend an action")
    yield Offer("End the turn", intent(rounds.end_turn, who))


def _foe_offers(now: Encounter, foe: Foe) -> Iterator[Offer]:
    for at, strike in enumerate(foe.strikes):
        wait = striking.wait_for(strike, now.round)
        label = f"{strike.name}: {wait}" if wait else f"{strike.name} {strike.damage}"
        yield Offer(label, intent(striking.strike, foe.id, at), traits.qualities(strike).capitalize())
    if traits.has_spell(foe):
        yield Offer("Cast", intent(powers.cast, foe.id))
    for trait in foe.traits:
        if trait in _POWERS:
            yield Offer(_POWERS[trait][0], intent(_POWERS[trait][1], foe.id), traits.MEANINGS[trait])


def _foe_menu(now: Encounter, foe: Foe) -> Iterator[Offer]:
    yield Offer("MOR save", intent(morale.plain_save, foe.id))
    yield Offer("Rally save", intent(morale.outmatched, foe.id))
    for fate, label in _WAYS_OUT.items():
        yield Offer(label, intent(morale.defeat, foe.id, fate), group="It")
    for state in (state for state in STATES if not getattr(foe, state)):
        yield Offer(state.title(), plates.setting(foe, state, True), STATES[state], "Make it")
    for at, strike in enumerate(foe.strikes):
        if striking.wait_for(strike, now.round):
            yield Offer(f"Make {strike.name} ready", intent(editing.set_strike, Foe, foe.id, at, "used_in", 0))
    yield from _other_actions(foe.id, "Sprint")
    yield from plates.foe_menu(foe)


def _foe_parts(campaign: Campaign, now: Encounter, foe: Foe) -> Iterator[Part]:
    yield Figures((*plates.tracks(foe), plates.figure(foe, "morale"), plates.figure(foe, "armor")))
    shown = (state for state in STATES if getattr(foe, state) or (state == "berserk" and "berserker" in foe.traits))
    chips = [plates.switch(foe, state, state.title(), STATES[state]) for state in shown]
    if taunter := campaign.characters.get(foe.taunted_by or ""):
        chips.append(Chip(f"Taunted by {taunter.name}", rule=plates.setting(foe, "taunted_by", None)))
    if foe.hidden:
        chips.append(plates.switch(foe, "hidden", "Hidden", "The players neither see it nor can aim at it"))
    chips += (
        Chip(trait.capitalize(), hint=traits.MEANINGS[trait]) for trait in foe.traits if trait not in traits.PLAIN
    )
    if chips:
        yield Chips("", tuple(chips))
    if book := bestiary.grimoire_of(foe):
        yield Line(book.name, dots=Dots(powers.DOTS, foe.spell_dots, keeping.editing(foe, "spell_dots"), "arcane"))
    yield from _actions(campaign, now, foe.id)
    if foe.unfolded:
        yield Figures((plates.figure(foe, "speed"),))
        yield from plates.editor(foe)


def foe_plate(campaign: Campaign, now: Encounter, foe: Foe, acting: bool) -> Plate:
    plain = (trait for trait in foe.traits if trait in ("undead", "immune to peril", "ambusher", "immune to cold"))
    return Plate(
        foe.id,
        foe.name,
        tuple(_foe_parts(campaign, now, foe)),
        " · ".join(filter(None, (plates.kind_of(foe), f"{foe.speed} ft", *plain))),
        plates.art_of(foe),
        keeping.editing(foe, "name"),
        offers=tuple(_foe_offers(now, foe)),
        menu=tuple(_foe_menu(now, foe)),
        tone="blood" if acting else "ink",
    )


def beaten_plate(foe: Foe) -> Plate:
    fates = (Chip(fate.title(), foe.fate == fate, plates.setting(foe, "fate", fate)) for fate in _WAYS_OUT)
    menu = (Offer("Back into the fight", intent(editing.restore, foe.id)), keeping.deleting(foe, "Remove"))
    return Plate(
        foe.id, foe.name, (Chips("", tuple(fates), one_of=True),), art=plates.art_of(foe), menu=menu, faded=True
    )


def _track(member: Character, key: str, label: str) -> Figure:
    track = member.tracks[key]
    edit = setter(characters.set_track, member.id, key)
    edit_most = setter(characters.set_track, member.id, key, track.value)
    return Figure(label, track.value, edit, track.maximum, edit_most, "ink" if track.value else "blood")


def _guard(campaign: Campaign, member: Character) -> Iterator[Figure]:
    """The two saves that a blow calls for, with all that is sure to move them."""
    if roles.is_animal(member):
        return
    for label, attribute, tag in (("Defend", "SEN", "defend"), ("Wound", "VIT", "wound")):
        helps = [one for one in modifiers.on_save(campaign, member, attribute, (tag,)) if not one.when]
        score = member.attributes[attribute]
        working = f"A save on {attribute} {score}{modifiers.listed(helps)}"
        yield Figure(label, score + sum(one.amount for one in helps), hint=working)


def _member_offers(campaign: Campaign, member: Character) -> Iterator[Offer]:
    """The sheet's own rules, with a button for each weapon and spell that is to hand."""
    who = member.id
    if is_down(member):
        yield Offer("Tend", intent(tending.tend, who), "A turn’s care, before an hour is up")
    if is_down(member) or roles.is_animal(member):
        return
    if "webbed" in fight.plights(campaign, who):
        yield Offer("Break free", intent(rounds.break_free, who), "A VIT save, and a main action")
    arms = [item for item in campaign.items_of(who, HANDS, WORN) if item.kind == "weapon"]
    for weapon in arms:
        if weapon.traits.get("unloaded"):
            yield Offer("Reload", intent(weapons.reload, weapon.id), "A main action")
        else:
            yield Offer(f"{face(weapon).title} {weapon.damage}".strip(), intent(attacks.attack, weapon.id))
    for book in campaign.items_of(who):
        if book.kind == "grimoire" and not gear.is_unknown(book):
            yield Offer(book.name, intent(casting.cast, book.id), "Cast it")
    yield Offer("Unarmed", intent(attacks.unarmed, who), group="Other" if arms else "")
    for weapon in arms:
        for offer in offers.for_item(campaign, weapon):
            if offer.label in ("Throw", "Pommel strike"):
                yield replace(offer, label=f"{offer.label}: {face(weapon).title}", group="Other")
    for offer in offers.in_a_fight(campaign, member):
        if offer.group == "Utility":
            yield replace(offer, group="Other")


def _member_menu(campaign: Campaign, now: Encounter, member: Character) -> Iterator[Offer]:
    who = member.id
    yield Offer("Take damage…", intent(damage.take_damage, who))
    for attribute, score in member.attributes.items():
        yield Offer(f"{attribute} {score}", intent(saves.plain_save, who, attribute), group="Save")
    if member.is_adventurer:
        first = fight.goes_first(now, member)
        yield Offer("Act after the foes" if first else "Act first", intent(rounds.set_first, who, not first))
    for plight in get_args(Plight):
        if plight not in fight.plights(campaign, who):
            yield Offer(plight.title(), intent(rounds.switch_plight, who, plight, True), group="Make them")
    yield from _other_actions(who, "Sprint", "Scrounge")


def member_plate(campaign: Campaign, now: Encounter, member: Character, acting: bool) -> Plate:
    who, down = member.id, is_down(member)
    figures = (
        *(
            _track(member, key, label)
            for key, label in ((RESOLVE, "Resolve"), (DEFIANCE, "DEF"))
            if key in member.tracks
        ),
        *_guard(campaign, member),
    )
    chips = (
        *(
            Chip(one.title(), rule=intent(rounds.switch_plight, who, one, False))
            for one in fight.plights(campaign, who)
        ),
        *(Chip(item.name) for item in conditions.held(campaign, who)),
    )
    parts = (Figures(figures), *([Chips("", chips)] if chips else ()), *(() if down else _actions(campaign, now, who)))
    order = ("Acts first" if fight.goes_first(now, member) else "Acts after the foes") if now.round else ""
    return Plate(
        who,
        member.name,
        parts,
        "Incapacitated" if down else order,
        roles.emblem(member),
        offers=tuple(_member_offers(campaign, member)),
        menu=tuple(_member_menu(campaign, now, member)),
        tone="gold" if acting else "ink",
        faded=down,
        character=who,
    )
