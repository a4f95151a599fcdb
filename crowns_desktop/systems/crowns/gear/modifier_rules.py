"""Where Crowns' modifiers count, and those that its potions, conditions and homebrew feats bring."""

from collections import Counter
from collections.abc import Iterator

from crowns_desktop.engine.modifiers.rules import ModifierRules, Source
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import CONDITION, Item
from crowns_desktop.model.modifier import SAVE, SCORE, Modifier
from crowns_desktop.systems.crowns import catalog, effects
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.house_rules import ruled
from crowns_desktop.systems.crowns.state import character_state, under
from crowns_desktop.systems.crowns.terms import ATTRIBUTES, HANDS, PACK, WORN, type_of


def _drunk(character: Character) -> Iterator[Source]:
    known = character_state(character)
    for effect in known.effects:
        if effect in effects.POTIONS and under(character, effect):
            yield effects.label(effect), catalog.modifiers_by_type().get(effect, ())
    for effect, boon in known.boons.items():
        if under(character, effect):
            yield effects.label(effect), boon.modifiers


def _conditions(campaign: Campaign, character: Character) -> Iterator[Source]:
    """The book's. A homebrew one has its modifiers on its tile."""
    held = Counter(type_of(item) for item in campaign.items_of(character.id) if item.kind == CONDITION)
    for kind, count in held.items():
        if kind in catalog.conditions():
            name = catalog.card(kind).name
            yield name, catalog.modifiers_by_type().get(kind, ()) * count
            if penalty := ruled(campaign, f"{kind} penalty"):
                yield f"{name} (house rule)", [Modifier(on=frozenset((SAVE,)), amount=-penalty)] * count


def _feats(character: Character) -> Iterator[Source]:
    """Only a homebrew feat can move a score. What feats add to rolls is in character/modifiers.py."""
    known = character_state(character)
    for key, feat in known.own_feats.items():
        if key in known.feats:
            yield feat.name, [one.at_rank(known.feats[key]) for one in feat.bonuses if SCORE in one.on]


def _is_dormant(bearer: Character, item: Item) -> bool:
    return gear.is_unknown(item) or (item.kind != CONDITION and under(bearer, "dispelling"))


MODIFIERS = ModifierRules(
    attributes=lambda campaign: ATTRIBUTES,
    zones={"held": (HANDS,), "worn": (WORN,), "carried": (HANDS, WORN, PACK)},
    finer={
        ("melee",): "melee attacks",
        ("ranged", "thrown"): "ranged attacks",
        ("initiative",): "initiative",
        ("wound",): "wound saves",
        ("panic", "peril"): "Panic and Peril saves",
        ("hide",): "hiding",
        ("pick-lock",): "picking locks",
    },
    consumed=("potion",),
    is_dormant=_is_dormant,
    own_sources=lambda campaign, character: (*_drunk(character), *_conditions(campaign, character), *_feats(character)),
)
score = MODIFIERS.score
