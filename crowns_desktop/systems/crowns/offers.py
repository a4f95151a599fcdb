"""What a character, a tile or the clock can do just now."""

from collections.abc import Iterator

from crowns_desktop.engine.actions import Offer, intent
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import CONDITION, GROUND, Item
from crowns_desktop.systems.crowns import (
    advancement,
    attacks,
    caches,
    casting,
    clock,
    conditions,
    days,
    defense,
    enchanting,
    gear,
    heirs,
    hiring,
    homecoming,
    lights,
    mounts,
    potions,
    roles,
    saves,
    tactics,
    tending,
    treasure,
    weapons,
    wear,
)
from crowns_desktop.systems.crowns.encounter import rounds, striking
from crowns_desktop.systems.crowns.faces import face
from crowns_desktop.systems.crowns.feats import gifted, rank
from crowns_desktop.systems.crowns.state import DAY, HOUR, WATCH, fallen, is_down, life
from crowns_desktop.systems.crowns.terms import HANDS, WORN, type_of

_MOUNTS_LISTED = 5
CLOCK = (
    Offer("A turn passes", intent(clock.wait, 1)),
    Offer("An hour passes", intent(clock.wait, HOUR)),
    Offer("A watch passes", intent(clock.wait, WATCH)),
    Offer("A day passes", intent(clock.wait, DAY)),
    Offer("Some turns pass…", intent(clock.wait)),
)


def for_character(campaign: Campaign, character: Character) -> Iterator[Offer]:
    who = character.id
    if character.status != "active":
        if character.is_adventurer:
            yield Offer(
                "Choose an heir…", intent(heirs.bequeath, who), "Pass on the coins, gear and followers", urgent=True
            )
        return
    if is_down(character):
        yield Offer(
            f"Tend {character.name}", intent(tending.tend, who), "A turn’s care, before an hour is up", urgent=True
        )
    elif not roles.is_animal(character):
        for patient in fallen(campaign):
            yield Offer(f"Tend {patient.name}", intent(tending.tend, patient.id, who), "It takes a turn", urgent=True)
    if advancement.level_due(character):
        yield Offer("Level up", intent(advancement.level_up, who), urgent=True)
    if not roles.is_animal(character):
        yield from in_a_fight(campaign, character)
    yield Offer("End the fight", wear.end_fight, "Roll wear for what was used")
    if character.is_adventurer:
        yield Offer("Find treasure…", treasure.find, group="Treasure")
        yield Offer("Bring it home for xp…", homecoming.bring_home, group="Treasure")
        yield Offer("Give or squander for xp…", intent(homecoming.squander, who), group="Treasure")
    else:
        yield from _as_follower(character)
    yield from _now_and_then(campaign, character)


def in_a_fight(campaign: Campaign, character: Character) -> Iterator[Offer]:
    who = character.id
    defend = Offer("Defend", intent(striking.defend, who), "A SEN save to halve an attack, then its damage")
    if is_down(character):
        yield defend
        return
    yield Offer("Initiative", intent(rounds.initiative, who), "A COR save to act first")
    for weapon in campaign.items_of(who):
        if weapon.kind == "weapon" and weapon.place.zone in (HANDS, WORN):
            yield Offer(f"With {face(weapon).title}", intent(attacks.attack, weapon.id), group="Attack")
    yield Offer("Unarmed", intent(attacks.unarmed, who), group="Attack")
    yield defend
    for name, tactic in tactics.TACTICS.items():
        yield Offer(f"{name} ({tactic.attribute})", intent(tactics.use_tactic, who, name), tactic.gain, "Utility")
    if (
        rank(character, "shieldbearer")
        and gifted(character, "SEN")
        and gear.ready(campaign, who, "shield", zones=(HANDS,))
    ):
        yield Offer("Cover an ally (SEN)", intent(defense.cover, who, striking.defend), "Shieldbearer", "Utility")


def _as_follower(follower: Character) -> Iterator[Offer]:
    who = follower.id
    if owed := life(follower).owed:
        yield Offer(f"Pay {owed:,}c", intent(hiring.pay_wages, who), "The wages owed")
    yield Offer("Loyalty save", intent(hiring.loyalty, who), group="Service")
    if not roles.is_animal(follower):
        yield Offer("Give a bonus…", intent(hiring.give_bonus, who), group="Service")
        yield Offer("Promote to adventurer", intent(hiring.promote, who), group="Service")
    yield Offer("Change wage or leader…", intent(hiring.change_terms, who), group="Service")


def _now_and_then(campaign: Campaign, character: Character) -> Iterator[Offer]:
    who, more = character.id, "More"
    if days.eats(character):
        yield Offer("Eat today’s meal", intent(days.eat, who), group=more)
    if roles.is_animal(character):
        return
    if is_down(character):
        yield Offer("Come round at once", intent(tending.wake, who), group=more)
        return
    if mount := mounts.mount_of(campaign, character):
        yield Offer(f"Dismount from {mount.name}", intent(mounts.ride, who, None), group=more)
    if len(free := mounts.free_mounts(campaign)) > _MOUNTS_LISTED:
        yield Offer("Mount…", intent(mounts.choose, who), group=more)
    else:
        yield from (Offer(f"Mount {animal.name}", intent(mounts.ride, who, animal.id), group=more) for animal in free)
    if saves.can_break_locks(character):
        yield Offer("Break a lock (VIT)", intent(saves.bust_lock, who), "Locksmith", more)
    if rank(character, "grounded"):
        yield Offer("Ground a hostile spell…", intent(casting.ground_spell, who), "Grounded", more)
    yield Offer("Fall incapacitated", intent(conditions.fall, who), group=more)


def for_item(campaign: Campaign, item: Item) -> Iterator[Offer]:
    if item.kind == CONDITION:
        return
    if carrier := campaign.carrier(item.place):
        yield from _when_carried(carrier, item)
    elif item.place.zone == GROUND and (item.slots > 1 or caches.contents(item)):
        for member in campaign.party():
            if not roles.is_animal(member):
                yield Offer(member.name, intent(caches.drag, item.id, member.id), group="Be dragged by")
    yield from _anywhere(item)


def _when_carried(carrier: Character, item: Item) -> Iterator[Offer]:
    kind = type_of(item)
    if roles.is_animal(carrier):
        return
    if item.kind == "weapon":
        yield from _for_weapon(carrier, item)
    if (
        item.kind in ("weapon", "ammo")
        and gear.power_of(carrier, item) == "flameforged"
        and not item.traits.get("alight")
    ):
        yield Offer("Set it alight", intent(weapons.set_alight, item.id))
    if item.kind == "ammo" and item.marked and not gear.is_unknown(item):
        yield Offer("Refill from spares", intent(weapons.refill, item.id))
    if item.kind == "grimoire" and not gear.is_unknown(item):
        yield Offer("Cast…", intent(casting.cast, item.id))
    if item.kind == "potion":
        for doses in range(1, max(1, item.clear) + 1):
            yield Offer(f"Drink {doses} doses" if doses > 1 else "Drink a dose", intent(potions.drink, item.id, doses))
    if kind in ("torch", "lantern") and not item.traits.get("lit"):
        yield Offer("Light it", intent(lights.light, item.id))
    uses = {
        "holy-symbol": Offer("Ward off the unholy", intent(tactics.ward, item.id)),
        "lockpicks": Offer("Pick a lock", intent(saves.open_lock, item.id)),
        "food": Offer("Eat", intent(days.eat, carrier.id, item.id)),
    }
    if kind in uses:
        yield uses[kind]


def _for_weapon(carrier: Character, weapon: Item) -> Iterator[Offer]:
    if weapon.traits.get("unloaded"):
        yield Offer("Reload: a main action", intent(weapons.reload, weapon.id))
    yield Offer("Attack", intent(attacks.attack, weapon.id))
    if type_of(weapon) == "light":
        yield Offer("Throw", intent(attacks.attack, weapon.id, "throw"))
    if gear.is_melee(weapon) and rank(carrier, "pommel-strike"):
        yield Offer("Pommel strike", intent(attacks.attack, weapon.id, "pommel"))
    if (
        type_of(weapon) == "heavy"
        and weapon.place.zone == HANDS
        and rank(carrier, "close-grip")
        and gifted(carrier, "VIT")
    ):
        yield Offer(
            f"Hold in {'both hands' if weapon.traits.get('one_hand') else 'one hand'}",
            intent(weapons.change_grip, weapon.id),
        )


def _anywhere(item: Item) -> Iterator[Offer]:
    if item.traits.get("lit"):
        yield Offer("Put it out", intent(lights.put_out, item.id))
    if type_of(item) == "lantern" and (item.marked or item.traits.get("burned")):
        yield Offer("Refill with oil", intent(lights.refill, item.id))
    if caches.contents(item):
        yield Offer("Open" if item.traits.get("shut") else "Shut", intent(caches.open_or_shut, item.id))
    if type_of(item) == "gems" and len(treasure.pieces(item)) > 1:
        yield Offer("Take one gem out", intent(treasure.split, item.id))
    if gear.is_unknown(item):
        yield Offer(
            "Learn its power word" if item.kind == "grimoire" else "Identify", intent(enchanting.identify, item.id)
        )
        return
    if item.kind == "grimoire" and item.marked:
        yield Offer("Recharge", intent(casting.recharge, item.id), str(item.traits.get("recharge", "")))
    for make in ("", *gear.fitting_makes(item)):
        if make != gear.make_of(item):
            yield Offer(make.title() or "Plain", intent(enchanting.remake, item.id, make), group="Make it")
    if enchanting.can_be_secret(item):
        yield Offer("Make it unidentified", intent(enchanting.conceal, item.id))
