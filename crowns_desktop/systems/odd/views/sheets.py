"""What a character's sheet shows."""

from collections import Counter
from collections.abc import Iterator

from crowns_desktop.engine.acting import absence
from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.characters import BACKGROUND
from crowns_desktop.engine.likenesses import likeness
from crowns_desktop.engine.modifiers.terms import certain, total
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.systems.odd import gear
from crowns_desktop.systems.odd.character import advancement, damage, rests, saves
from crowns_desktop.systems.odd.magic import arcana, sorcery
from crowns_desktop.systems.odd.modifier_rules import MODIFIERS
from crowns_desktop.systems.odd.state import character_state, full_score, helpless, minutes
from crowns_desktop.systems.odd.terms import ARCANUM, HP, SCORES, Power
from crowns_desktop.systems.odd.traits import traits_of
from crowns_desktop.systems.odd.views import faces
from crowns_desktop.systems.odd.views.arcana_actions import change_back_action
from crowns_desktop.views import modifiers
from crowns_desktop.views.sheet import Advancement, Detail, Entries, Entry, Sheet, Stat


def highlights(campaign: Campaign, character: Character) -> tuple[str, ...]:
    state = helpless(character) or ("level up!" if advancement.level_due(character) else "")
    return tuple(filter(None, (f"Level {character_state(character).level}", state or character.background)))


def sheet(campaign: Campaign, character: Character) -> Sheet:
    level, state = character_state(character).level, helpless(character)
    return Sheet(
        details=(
            Detail(BACKGROUND, "Background", character.background),
            Detail("looks", "Looks", character.details.get("looks", "")),
        ),
        highlights=highlights(campaign, character),
        advancement=Advancement(level, character.xp, 0, advancement.xp_needed(character)),
        stats=tuple(_stats(campaign, character)),
        zones=gear.zones(campaign),
        sections=tuple(section for section in _sections(campaign, character) if section.entries),
        emblem=likeness(character),
        effects=modifiers.in_effect(MODIFIERS, campaign, character, minutes(campaign)),
        states=(state.capitalize(),) if state else (),
    )


def _stats(campaign: Campaign, character: Character) -> Iterator[Stat]:
    who, hp = character.id, character.tracks[HP]
    for key, meaning in SCORES.items():
        value, full = character.attributes[key], full_score(character, key)
        actions = (
            Action("Save", intent(saves.plain_save, who, key)),
            Action("Save with a modifier…", intent(saves.plain_save, who, key, pause=True)),
        )
        terms = certain(MODIFIERS.on_d20(campaign, character, key))
        stat = Stat(
            "attribute", key, key, value, full if full > value else None, "", meaning, actions, takes_damage=True
        )
        yield modifiers.on_score(
            MODIFIERS, campaign, character, stat, terms, saves.roll_under(campaign, value + total(terms))
        )
    armor = gear.armor_of(campaign, character)
    actions = (
        Action("Take damage", intent(damage.take_damage, who), key="damage"),
        Action("Rest…", intent(rests.rest, who), key="rest"),
    )
    hint = "Hit points: damage comes off these first"
    yield Stat("track", HP, "HP", hp.value, hp.maximum, f"Armor {armor}" if armor else "", hint, actions)
    yield Stat("count", "supply", "Supply", character_state(character).supply, hint="Provisions and odds and ends")
    yield Stat("coins", "coins", "Schillings", character.coins, hint="Money takes no room")


def _passing(character: Character) -> Iterator[Entry]:
    known = character_state(character)
    if absence(character):
        return
    if known.critical:
        yield Entry("Critical damage", "Cannot act until tended, and dies if left for an hour.")
    if known.drained:
        yield Entry("Incapacitated", "Cannot act until a rest.")
    for key in known.lost:
        if not character.attributes[key]:
            yield Entry(f"{key} 0", "Only a full rest restores it.")
    if wolf := known.wolf:
        text = f"Deals {wolf.damage} and has Armor {wolf.armor}, for 20 minutes."
        yield Entry("Werewolf", text, (change_back_action(character.id),))


def _arcana(campaign: Campaign, character: Character) -> Iterator[Entry]:
    for item in campaign.items_of(character.id):
        if item.kind == ARCANUM:
            text = faces.face(item).rule
            if traits_of(item).power == Power.BIRD:
                text += " It is dead." if traits_of(item).dead else f" It has {arcana.bird_hp(character, item)} HP."
            yield Entry(item.name, text)


def _sections(campaign: Campaign, character: Character) -> Iterator[Entries]:
    who, known = character.id, character_state(character)
    yield Entries("For now", tuple(_passing(character)))
    yield Entries("Arcana", tuple(dict.fromkeys(_arcana(campaign, character))))
    held = Counter((advancement.title_of(taken), taken.text) for taken in known.advancements)
    yield Entries(
        "Advancements",
        tuple(Entry(f"{name} ×{count}" if count > 1 else name, text) for (name, text), count in held.items()),
        are_feats=True,
    )
    spells = (
        Entry(
            spell.name,
            spell.text,
            (Action("Cast", intent(sorcery.cast, who, spell)), Action("Forget", intent(sorcery.forget, who, spell))),
        )
        for spell in known.spells
    )
    yield Entries(f"Spells: {len(known.spells)} of {sorcery.most_spells(character)}", tuple(spells))
