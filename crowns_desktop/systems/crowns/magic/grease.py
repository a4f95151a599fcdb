"""Moving on grease, or covered in it."""

from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.systems.crowns.combat import spell_states
from crowns_desktop.systems.crowns.effects import Effect
from crowns_desktop.systems.crowns.magic import targets

SLIPPERY: dict[Effect, int] = {"in-thick-grease": -5, "in-grease": 0, "greased": 0}
"""What each does to the save, the worst first."""


def footing(bearer: spell_states.Bearer) -> int | None:
    """What moves the save to move, if one is needed."""
    return next((amount for effect, amount in SLIPPERY.items() if spell_states.bears(bearer, effect)), None)


def move(play: Play, who: str) -> Asking[None]:
    """Whoever keeps their feet gets off the greased ground. A coat of it stays on."""
    bearer = spell_states.bearer_of(play.campaign, who)
    mover, play.name = targets.of(bearer), f"{bearer.name}’s move"
    kept = yield from mover.save(play, "COR", f"{bearer.name} moves on grease", footing(bearer) or 0, "Falls prone.")
    if not kept:
        mover.fall(play)
        return
    spell_states.lift(play, who, "in-grease")
    spell_states.lift(play, who, "in-thick-grease")
