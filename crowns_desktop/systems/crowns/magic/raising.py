"""The dead that Raise brings back: a follower for an adventurer, and otherwise a foe."""

from crowns_desktop.engine import characters, questions
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.character import Track
from crowns_desktop.model.tracker import FIGHT
from crowns_desktop.model.values import checked, replace
from crowns_desktop.systems.crowns.character import followers, roles
from crowns_desktop.systems.crowns.combat import joining
from crowns_desktop.systems.crowns.combat.records import Foe
from crowns_desktop.systems.crowns.magic.cast_spell import Spell
from crowns_desktop.systems.crowns.magic.targets import whose_dice
from crowns_desktop.systems.crowns.state import begin_effect
from crowns_desktop.systems.crowns.terms import DEFIANCE, MORALE, RESOLVE
from crowns_desktop.systems.crowns.vocabulary.durations import WEEK

_ROLE = "servant"


def raise_dead(play: Play, spell: Spell) -> Asking[None]:
    """A player's referee has the one that does not obey."""
    role, more = roles.roles()[_ROLE], 0
    if spell.amount:
        text = "It has this much more resolve, and 1 more DEF."
        more = yield from questions.die("A fresh corpse", 6, text, whose_dice(spell.caster))
    resolve, defiance = (role.resolve or 0) + more, role.defiance + bool(more)
    if spell.miscast and not play.campaign.is_referees:
        return
    if spell.miscast or isinstance(spell.caster, Foe):
        name = _as_foe(play, "Unruly dead" if spell.miscast else "Risen servant", resolve, defiance)
    else:
        name = characters.unused_name(play, "The risen one")
        servant = yield from followers.recruit(play, spell.caster.id, _ROLE, name=name)
        tracks = {RESOLVE: Track(value=resolve, maximum=resolve), DEFIANCE: Track(value=defiance, maximum=defiance)}
        play.put(replace(servant, tracks=tracks))
        begin_effect(play, servant.id, "service", WEEK)
    if more:
        play.log(f"{name} is strong", f"Resolve {resolve}, DEF {defiance}.", (more,))


def _as_foe(play: Play, name: str, resolve: int, defiance: int) -> str:
    joining.open_fight(play, name)
    risen = checked(
        Foe,
        encounter=FIGHT,
        name=name,
        art="monster-zombie",
        resolve=resolve,
        full_resolve=resolve,
        defiance=defiance,
        full_defiance=defiance,
        morale=roles.roles()[_ROLE].fixed[MORALE],
        traits=("undead", "immune to peril", "immune to exhaustion"),
    )
    name = joining.add_foe(play, risen).name
    play.notify(f"{name} rises", "It is a foe in the encounter.")
    return name
