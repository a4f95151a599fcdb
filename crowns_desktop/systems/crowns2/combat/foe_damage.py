"""What a hit does to a foe: its defense, its armor, its resolve, and a critical's mark."""

from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import REFEREE, Asking
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns2.armor import ARMORS
from crowns_desktop.systems.crowns2.combat import hits, stunts
from crowns_desktop.systems.crowns2.combat.hits import Blow, Defense
from crowns_desktop.systems.crowns2.defaults import CONDITIONS, shock_stops
from crowns_desktop.systems.crowns2.foes import FOES, resolve_left
from crowns_desktop.systems.crowns2.records import Foe


def _defense(campaign: Campaign, foe: Foe, die: int) -> Defense | None:
    """The best that is open to it."""
    if "staggered" in foe.states:
        return None
    stopped = shock_stops(campaign) if "shock" in foe.states else ()
    ways = ((Defense("dodge", die), foe.dodges), (Defense("parry", foe.die), foe.parries))
    return max((one for one, can in ways if can and one.way not in stopped), key=lambda one: one.die, default=None)


def take_hit(play: Play, foe: Foe, blow: Blow, power: int, critical: bool, stunt: str) -> Asking[None]:
    """`foe` is as it stood before the attack."""
    blow = replace(blow, worn=[kind for kind in ARMORS if kind.key == foe.armor])
    power = yield from hits.defend(play, foe.name, _defense(play.campaign, foe, blow.die), power, REFEREE)
    FOES.set_state(play, foe.id, "harried", False)
    suffer(play, foe.id, blow.damage(power), blow.working(power))
    if play.campaign.get(Foe, foe.id).fate != "standing":
        return
    if critical and (effect := blow.critical_effect(power)):
        FOES.set_state(play, foe.id, effect, True)
        play.tell(f"{foe.name} suffers {CONDITIONS[effect]}", "A critical hit.")
    if "harried" in foe.states or not blow.damage(power):
        yield from stunts.follow_hit(play, foe.id, stunt)


def suffer(play: Play, foe_id: str, amount: int, why: str = "") -> None:
    foe = play.campaign.get(Foe, foe_id)
    left = max(0, resolve_left(foe) - amount)
    play.log(f"{foe.name} takes {amount or 'no'} damage", f"{why} Resolve {left} / {foe.resolve}.".strip())
    set_resolve(play, foe_id, left)


def set_resolve(play: Play, foe_id: str, left: int) -> None:
    """A foe makes no death check: at 0 it is down."""
    foe = play.campaign.get(Foe, foe_id)
    play.name = play.name or f"change {foe.name}’s resolve"
    play.put(replace(foe, resolve=max(foe.resolve, left), lost_resolve=max(0, foe.resolve - max(0, left))))
    if left <= 0 and foe.fate == "standing":
        FOES.set_fate(play, foe_id, "down")
    elif left > 0 and foe.fate == "down" and not resolve_left(foe):
        FOES.set_fate(play, foe_id, "standing")


def set_full_resolve(play: Play, foe_id: str, full: int) -> None:
    foe = play.campaign.get(Foe, foe_id)
    play.name = f"change {foe.name}’s resolve"
    play.put(replace(foe, resolve=full))
    set_resolve(play, foe_id, full - foe.lost_resolve)
