"""How this game's saves, damage and clock serve in a dungeon."""

from crowns_desktop.engine.exploring.plain import PlainProcedures
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.systems.odd import gear
from crowns_desktop.systems.odd.character import damage, rests, saves
from crowns_desktop.systems.odd.foes import FOES
from crowns_desktop.systems.odd.state import minutes


def _hurt(play: Play, who: str, amount: int) -> Asking[None]:
    return damage.suffer(play, who, max(0, amount - gear.armor_of(play.campaign, play.character(who))))


PROCEDURES = PlainProcedures(
    foes=FOES, minutes=minutes, pass_time=rests.pass_time, save=saves.save, hurt=_hurt, take_damage=damage.take_damage
)
