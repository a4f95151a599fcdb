"""Where tiles lie, what they show, and what armor, firearms and consumables do."""

import re

from crowns_desktop.engine.inventory.zones import Zone
from crowns_desktop.engine.modifiers.terms import Term, certain, total
from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Card, Item
from crowns_desktop.model.modifier import DEFEND
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.odd import defaults
from crowns_desktop.systems.odd.foes import FOES
from crowns_desktop.systems.odd.modifier_rules import MODIFIERS
from crowns_desktop.systems.odd.state import character_state, times, wielded
from crowns_desktop.systems.odd.terms import ARCANUM, ARMOR, CARRIED, READY, Power, Talent
from crowns_desktop.systems.odd.traits import traits_of, with_traits


def zones(campaign: Campaign) -> tuple[Zone, ...]:
    return (
        Zone(READY, "Ready", capacity=defaults.READY_SLOTS.value(campaign) or None),
        Zone(CARRIED, "Carried", capacity=defaults.CARRIED_SLOTS.value(campaign) or None),
    )


def preferred_zones(card: Card) -> tuple[str, ...]:
    at_hand = protection(card) or (is_weapon(card) and traits_of(card).use != "consumable")
    return (READY, CARRIED) if at_hand else (CARRIED, READY)


def type_of(card: Card) -> str:
    known = traits_of(card).type
    return card.name if known is None else known


def is_weapon(card: Card) -> bool:
    """Anything with a die is, but for two arcana whose die means something else."""
    return bool(card.damage) and traits_of(card).power not in (Power.WOLF, Power.RECORDS)


def protection(card: Card) -> int:
    """A number in brackets after an armor's name is its value, so renaming the tile changes it."""
    if card.kind == ARMOR and (written := re.search(r"\(\+?(\d{1,2})\)", card.name)):
        return int(written[1])
    return 0 if traits_of(card).power == Power.WOLF else traits_of(card).armor


def on_armor(campaign: Campaign, character: Character) -> list[Term]:
    return MODIFIERS.terms(campaign, character, (DEFEND,))


def armor_of(campaign: Campaign, character: Character, terms: list[Term] | None = None) -> int:
    """With these modifiers, or else those that wait for no situation."""
    ready = campaign.items_of(character.id, READY)
    best = max((protection(item) for item in ready if not traits_of(item).adds), default=0)
    worn = best + sum(protection(item) for item in ready if traits_of(item).adds)
    wolf = character_state(character).wolf
    own = max(worn * 2 if times(character, Talent.IRONCLAD) else worn, wolf.armor if wolf else 0)
    return max(0, own + total(certain(on_armor(campaign, character)) if terms is None else terms))


def needs_loading(campaign: Campaign, item: Item) -> bool:
    return traits_of(item).unloaded and defaults.has_reloading(campaign)


def check_usable(play: Play, item: Item) -> None:
    if item.spent:
        raise Refusal(f"Every dot on {item.name} is marked: it is used up.")
    if needs_loading(play.campaign, item):
        raise Refusal(f"{item.name} is unloaded. Reload it first.")


def expend(play: Play, item_id: str) -> None:
    """What one use does to a tile."""
    item = play.item(item_id)
    if traits_of(item).use == "firearm" and defaults.has_reloading(play.campaign):
        play.put(with_traits(item, unloaded=True))
    elif traits_of(item).use == "consumable" and item.clear:
        left = play.put(replace(item, marked=item.marked + 1)).clear
        play.tell(f"A dot is marked on {item.name}", f"{left or 'None'} left.")


def use(play: Play, item_id: str) -> None:
    """Use something whose effect is the table's to tell."""
    user, item = wielded(play, item_id)
    check_usable(play, item)
    play.name = f"use {item.name}"
    play.tell(f"{user.name} uses {item.name}", item.text if item.kind == ARCANUM else "")
    expend(play, item_id)
    FOES.act(play, user.id)


def reload(play: Play, *item_ids: str) -> None:
    user, _ = wielded(play, item_ids[0])
    names = " and ".join(play.put(with_traits(play.item(key), unloaded=False)).name for key in item_ids)
    quick = times(user, Talent.GUNSLINGER) and len(item_ids) == 1
    play.name = f"reload {names}"
    play.tell(f"{user.name} reloads {names}", "It takes a bonus action." if quick else "It takes an action.")
    if not quick:
        FOES.act(play, user.id)


def follow_reloading(play: Play) -> None:
    if not defaults.has_reloading(play.campaign):
        for item in [item for item in play.campaign.items.values() if traits_of(item).unloaded]:
            play.put(with_traits(item, unloaded=False))
