"""Everything that moves a roll: feats, potions, conditions and gear.

A roll is described by tags, such as `attack` and `melee`, `defend`, `wound`, `panic`, `peril`, `injure` or `hide`.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import CONDITION
from crowns_desktop.model.numbers import signed
from crowns_desktop.systems.crowns import effects
from crowns_desktop.systems.crowns.character import own_conditions, situations
from crowns_desktop.systems.crowns.character.feats import learned, rank
from crowns_desktop.systems.crowns.effects import Effect
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.house_rules import ruled
from crowns_desktop.systems.crowns.state import character_state, under
from crowns_desktop.systems.crowns.terms import RESOLVE, type_of
from crowns_desktop.systems.crowns.traits import MakeKey
from crowns_desktop.systems.crowns.vocabulary.feat import Bonus, gifted

_POTIONS: dict[str, Effect] = {"COR": "dexterity", "SEN": "focus", "VIT": "strength", "WIL": "intellect"}
_SKINS: dict[Effect, int] = {"stoneskin": 5, "steelskin": 10}


@dataclass(frozen=True)
class Modifier:
    label: str
    amount: int
    when: str = ""
    """The situation that it waits for, if any, which is also the key of its toggle."""


def listed(modifiers: Iterable[Modifier]) -> str:
    """`, +2 shield, −5 darkness`, with those from one source added together."""
    totals: Counter[str] = Counter()
    for modifier in modifiers:
        totals[modifier.label] += modifier.amount
    return "".join(f", {signed(amount)} {label}" for label, amount in totals.items())


def conditions_of(campaign: Campaign, who: str) -> list[str]:
    return [type_of(item) for item in campaign.items_of(who) if item.kind == CONDITION]


def from_feats(
    campaign: Campaign, character: Character, tags: Collection[str], attribute: str = ""
) -> Iterator[Modifier]:
    for key, feat in learned(character).items():
        for bonus in feat.bonuses:
            if bonus.on.isdisjoint(tags) or bonus.attribute not in ("", attribute) or not _met(character, bonus):
                continue
            amount = bonus.amounts[rank(character, key) - 1]
            if bonus.per:
                amount *= sum(
                    kind not in ("panic", "peril", "crazed") for kind in conditions_of(campaign, character.id)
                )
            if amount:
                yield Modifier(feat.name, amount, situations.meant_by(bonus.when))


def _met(character: Character, bonus: Bonus) -> bool:
    if bonus.needs == "bloodied":
        return character.tracks[RESOLVE].value == 0
    return not bonus.needs or gifted(character, bonus.needs)


def on_save(campaign: Campaign, character: Character, attribute: str, tags: Collection[str]) -> Iterator[Modifier]:
    yield from _from_gear(campaign, character, tags)
    if attribute in _POTIONS and under(character, _POTIONS[attribute]):
        yield Modifier(effects.label(_POTIONS[attribute]), 5)
    if "wound" in tags:
        yield from (
            Modifier(effects.label(potion), amount) for potion, amount in _SKINS.items() if under(character, potion)
        )
    conditions = conditions_of(campaign, character.id)
    if attribute == "WIL" and "unhinged" in conditions:
        yield Modifier("Unhinged", -2 * conditions.count("unhinged"))
    for kind in dict.fromkeys(conditions):
        if penalty := ruled(campaign, f"{kind} penalty"):
            yield Modifier(f"{own_conditions.name_of(kind)} (house rule)", -penalty * conditions.count(kind))
    for item in campaign.items_of(character.id):
        if item.kind == CONDITION and (penalty := own_conditions.penalty(item, attribute)):
            yield Modifier(item.name, -penalty)
    for effect, boon in character_state(character).boons.items():
        if boon.bonus and boon.on in ("", attribute) and under(character, effect):
            yield Modifier(effects.label(effect), boon.bonus)
    yield from from_feats(campaign, character, tags, attribute)


def _from_gear(campaign: Campaign, character: Character, tags: Collection[str]) -> Iterator[Modifier]:
    def warded(power: MakeKey, *types: str) -> bool:
        return any(type_of(item) in types for item in gear.wards(campaign, character, power))

    if "defend" in tags:
        types = {type_of(item) for item in gear.protection(campaign, character.id)}
        if "light-armor" in types:
            yield Modifier("light armor", 2)
        if "shield" in types:
            yield Modifier("shield", 3 if rank(character, "shieldbearer") > 1 else 2)
        if warded("dragonscale", "cloak"):
            yield Modifier("dragonscale cloak", 2)
    if "wound" in tags and warded("dwarven", "heavy-armor"):
        yield Modifier("dwarven armor", 2)
    if "hide" in tags and warded("elven", "cloak", "light-armor"):
        yield Modifier("elven garb", 5)
