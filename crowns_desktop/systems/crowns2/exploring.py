"""How this game's checks, damage and clock serve in a dungeon."""

from crowns_desktop.engine.exploring.plain import PlainProcedures
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.systems.crowns2.character import checks, damage, recovery
from crowns_desktop.systems.crowns2.foes import FOES
from crowns_desktop.systems.crowns2.state import minutes


def _check(play: Play, who: str, attribute: str, stakes: str) -> Asking[bool]:
    character = play.character(who)
    title = f"{character.name}’s {attribute} check"
    check, face = yield from checks.roll(play.campaign, character, attribute, title, stakes)
    play.tell(title, check.outcome(face), (face,))
    return check.succeeds(face)


PROCEDURES = PlainProcedures(
    foes=FOES,
    minutes=minutes,
    pass_time=recovery.pass_time,
    save=_check,
    hurt=damage.suffer,
    take_damage=damage.take_damage,
)
