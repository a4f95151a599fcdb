"""A foe's turn: whatever holds it back, then its attack."""

from crowns_desktop.engine.dice import notation, odds
from crowns_desktop.engine.modifiers.terms import ask_which_apply
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import REFEREE, Asking
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.systems.odd import defaults, gear
from crowns_desktop.systems.odd.character import damage
from crowns_desktop.systems.odd.combat import foe_damage
from crowns_desktop.systems.odd.foes import FOES
from crowns_desktop.systems.odd.magic import arcana
from crowns_desktop.systems.odd.records import Foe
from crowns_desktop.systems.odd.terms import STRENGTH, WILL
from crowns_desktop.systems.odd.traits import traits_of

_IMPAIRING = {"impaired", "blinded", "disarmed", "prone"}


def damage_of(campaign: Campaign, foe: Foe) -> str:
    """Being enhanced never lowers a roll, nor being impaired raises it."""
    balance = ("enhanced" in foe.states) - bool(_IMPAIRING.intersection(foe.states))
    if balance < 0:
        return min(foe.damage, defaults.die(defaults.IMPAIRED, campaign), key=odds.average)
    return max(foe.damage, defaults.die(defaults.ENHANCED, campaign), key=odds.average) if balance else foe.damage


def _is_held(play: Play, foe: Foe) -> Asking[bool]:
    """Breaking free takes its turn too."""
    if "stunned" in foe.states:
        FOES.set_state(play, foe.id, "stunned", False)
        play.tell(f"{foe.name} is stunned, and loses its turn")
    elif "hypnotized" in foe.states:
        free = yield from foe_damage.save(play, foe.id, WILL, "A success frees it for good.")
        FOES.set_state(play, foe.id, "hypnotized", not free)
        FOES.set_state(play, foe.id, "unmoved", free)
        play.tell(f"{foe.name} {'shakes off the hypnosis' if free else 'stays hypnotized'}")
    elif "webbed" in foe.states:
        free = yield from foe_damage.save(play, foe.id, STRENGTH, "A success breaks the web.")
        FOES.set_state(play, foe.id, "webbed", not free)
        play.tell(f"{foe.name} {'breaks free' if free else 'stays webbed'}")
    else:
        return False
    return True


def attack(play: Play, foe_id: str, who: str) -> Asking[None]:
    foe, victim = play.campaign.get(Foe, foe_id), play.character(who)
    if (yield from _is_held(play, foe)):
        return
    amount = damage_of(play.campaign, foe)
    dealt, faces = yield from notation.roll_amount(
        f"{foe.name} attacks {victim.name}", amount, f"{amount} damage.", REFEREE
    )
    FOES.set_state(play, foe_id, "prone", False)
    if field := next((item for item in play.campaign.items_of(who) if traits_of(item).field), None):
        play.tell(f"{foe.name} hits {victim.name}’s field for {dealt}", dice=faces)
        yield from arcana.damage_field(play, field.id, dealt)
        return
    terms = yield from ask_which_apply(f"{foe.name} hits {victim.name}", gear.on_armor(play.campaign, victim))
    armor = gear.armor_of(play.campaign, victim, terms)
    stopped = f"Armor {armor} leaves {max(0, dealt - armor)}." if armor else ""
    play.tell(f"{foe.name} hits {victim.name} for {dealt}", stopped, faces)
    yield from damage.suffer(play, who, max(0, dealt - armor))
