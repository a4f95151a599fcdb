"""How modifiers show on a tile, on a score and among a sheet's effects, in any game."""

from collections.abc import Sequence
from dataclasses import replace

from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.dice.d20 import RollUnder
from crowns_desktop.engine.dice.odds import percent
from crowns_desktop.engine.effects import bearing, durations
from crowns_desktop.engine.modifiers.rules import ModifierRules
from crowns_desktop.engine.modifiers.terms import Term, listed, total
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import CONDITION, Card
from crowns_desktop.model.numbers import signed
from crowns_desktop.views.sheet import Entries, Entry, Face, Stat


def on_face(rules: ModifierRules, card: Card, face: Face) -> Face:
    if not card.modifiers:
        return face
    sentence = rules.sentence(card)
    face = replace(face, rule=f"{sentence} {face.rule}".strip())
    if card.kind == CONDITION:
        return replace(face, body=f"{sentence} {face.body}".strip())
    return replace(face, caption=" · ".join(filter(None, (rules.said(card.modifiers), face.caption))))


def on_score(
    rules: ModifierRules,
    campaign: Campaign,
    character: Character,
    stat: Stat,
    terms: Sequence[Term],
    die: RollUnder,
    roll: str = "save",
) -> Stat:
    """An attribute's box as the score stands now, with the odds of a plain `roll`: its `terms`, and its `die`."""
    moving = rules.on_score(campaign, character, stat.key)
    moved, bonus = rules.score(campaign, character, stat.key) - stat.value, total(terms) - total(moving)
    return replace(
        stat,
        value=stat.value + moved,
        maximum=None if stat.maximum is None else stat.maximum + moved,
        note=f"{signed(bonus) if bonus else roll} · {percent(die.chance)}",
        hint=f"{stat.hint}. {stat.label} {stat.value}{listed(terms)}" if terms else stat.hint,
        moved=moved,
        moved_by=listed(moving).removeprefix(", "),
    )


def in_effect(rules: ModifierRules, campaign: Campaign, character: Character, now: int) -> Entries:
    """A character's effects with what is left of them, then the tiles that move something."""
    entries = [
        Entry(
            effect.name,
            bearing.told(rules, effect.name, effect.modifiers, durations.left(effect.lasts, now)),
            (Action("Remove", intent(bearing.remove, character.id, effect)),),
        )
        for effect in character.effects
    ]
    for item, working in rules.working_tiles(campaign, character):
        entries.append(Entry(item.name, rules.sentence(item.with_fields({"modifiers": working}))))
    return Entries("Effects", tuple(entries))
