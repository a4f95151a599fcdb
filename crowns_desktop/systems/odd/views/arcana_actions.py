"""What each arcanum can do just now."""

from collections.abc import Iterator

from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Item
from crowns_desktop.systems.odd import gear
from crowns_desktop.systems.odd.character import werewolf
from crowns_desktop.systems.odd.combat import attacks
from crowns_desktop.systems.odd.magic import arcana
from crowns_desktop.systems.odd.state import character_state
from crowns_desktop.systems.odd.terms import Power
from crowns_desktop.systems.odd.traits import traits_of


def for_arcanum(carrier: Character, item: Item) -> Iterator[Action]:
    key, traits = item.id, traits_of(item)
    match traits.power:
        case Power.WOLF if character_state(carrier).wolf:
            yield change_back_action(carrier.id)
        case Power.WOLF:
            yield Action("Become a werewolf", intent(arcana.become_wolf, key))
        case Power.CROWN:
            yield Action("Sense minds", intent(arcana.wear_crown, key))
        case Power.LENS if traits.shrunk:
            yield Action("Restore what it shrank", intent(arcana.restore_size, key))
        case Power.LENS:
            yield Action("Shrink an object", intent(arcana.shrink, key, False))
            yield Action("Shrink a creature", intent(arcana.shrink, key, True))
        case Power.FLUTE:
            yield Action("Play it", intent(arcana.play_flute, key))
        case Power.PROTECTION if traits.field:
            yield Action("The field is hit…", intent(arcana.hit_field, key))
            yield Action("Lower the field", intent(arcana.set_field, key, 0))
        case Power.PROTECTION:
            yield Action("Raise the field", intent(arcana.set_field, key, arcana.FIELD_HP))
        case Power.RECORDS:
            yield Action("Consult it", intent(arcana.consult, key))
        case Power.BIRD:
            if not traits.dead:
                yield Action("The bird is hit…", intent(arcana.hit_bird, key))
        case Power.TURTLE:
            yield Action("Hypnotize", intent(arcana.hypnotize, key))
        case Power.TWINE:
            yield Action("Shoot a strand", intent(arcana.shoot_strand, key))
        case Power.MONSTER_MASK:
            yield Action("Use it", intent(arcana.terrify, key))
        case Power.ENCHANTED_SPEAR:
            yield Action("Throw", intent(attacks.attack, key, thrown=True))
        case _ if not (gear.is_weapon(item) or gear.protection(item)):
            yield Action("Use it", intent(gear.use, key))


def change_back_action(who: str) -> Action:
    return Action("Change back", intent(werewolf.change_back, who), "After 20 minutes: a Strength save")
