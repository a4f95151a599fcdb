"""Everything that moves a roll: feats, the book's gear, and the modifiers of tiles, potions and effects.

A roll is described by tags, such as `attack` and `melee`, `defend`, `wound`, `panic`, `peril`, `injure` or `hide`.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from crowns_desktop.engine.modifiers.terms import Term, certain, total
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import CONDITION
from crowns_desktop.model.modifier import SAVE
from crowns_desktop.systems.crowns.character import situations
from crowns_desktop.systems.crowns.character.feats import learned, rank
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.gear.modifier_rules import MODIFIERS, score
from crowns_desktop.systems.crowns.terms import RESOLVE, type_of
from crowns_desktop.systems.crowns.traits import MakeKey
from crowns_desktop.systems.crowns.vocabulary.feat import GIFTED, RankedModifier


def conditions_of(campaign: Campaign, who: str) -> list[str]:
    return [type_of(item) for item in campaign.items_of(who) if item.kind == CONDITION]


def reaches(campaign: Campaign, character: Character, attribute: str, threshold: int = GIFTED) -> bool:
    """Whether a score meets a feat's threshold. A bonus to that attribute's saves counts, but not one to all saves."""
    to_all = MODIFIERS.terms(campaign, character, (SAVE,))
    to_these = Counter(certain(MODIFIERS.terms(campaign, character, (SAVE,), attribute))) - Counter(to_all)
    bonus = total(term for term in to_these.elements() if term.amount > 0)
    return score(campaign, character, attribute) + bonus >= threshold


def from_feats(campaign: Campaign, character: Character, tags: Collection[str], attribute: str = "") -> Iterator[Term]:
    for key, feat in learned(character).items():
        for bonus in feat.bonuses:
            if not bonus.covers(tags, attribute) or not _met(campaign, character, bonus):
                continue
            amount = bonus.amounts[rank(character, key) - 1]
            if bonus.per:
                amount *= sum(
                    kind not in ("panic", "peril", "crazed") for kind in conditions_of(campaign, character.id)
                )
            if amount:
                yield Term(feat.name, amount, situations.meant_by(bonus.when))


def _met(campaign: Campaign, character: Character, bonus: RankedModifier) -> bool:
    if bonus.needs == "bloodied":
        return character.tracks[RESOLVE].value == 0
    return not bonus.needs or reaches(campaign, character, bonus.needs)


def _situated(terms: Iterable[Term]) -> Iterator[Term]:
    return (replace(term, when=situations.meant_by(term.when)) if term.when else term for term in terms)


def on_save(
    campaign: Campaign, character: Character, attribute: str, tags: Collection[str], using: Collection[str] = ()
) -> Iterator[Term]:
    """What is added to the character's own score, those that move the score included."""
    yield from _from_gear(campaign, character, tags)
    yield from _situated(MODIFIERS.on_d20(campaign, character, attribute, tags, using))
    yield from from_feats(campaign, character, tags, attribute)


def on_any(
    campaign: Campaign, character: Character, tags: Collection[str], using: Collection[str] = ()
) -> Iterator[Term]:
    """What has these very tags, from any source: for a roll that is no save, such as damage."""
    yield from _situated(MODIFIERS.terms(campaign, character, tags, using=using))
    yield from from_feats(campaign, character, tags)


def _from_gear(campaign: Campaign, character: Character, tags: Collection[str]) -> Iterator[Term]:
    def warded(power: MakeKey, *types: str) -> bool:
        return any(type_of(item) in types for item in gear.wards(campaign, character, power))

    if "defend" in tags:
        types = {type_of(item) for item in gear.protection(campaign, character.id)}
        if "light-armor" in types:
            yield Term("light armor", 2)
        if "shield" in types:
            yield Term("shield", 3 if rank(character, "shieldbearer") > 1 else 2)
        if warded("dragonscale", "cloak"):
            yield Term("dragonscale cloak", 2)
    if "wound" in tags and warded("dwarven", "heavy-armor"):
        yield Term("dwarven armor", 2)
    if "hide" in tags and warded("elven", "cloak", "light-armor"):
        yield Term("elven garb", 5)
