"""Doors: picking, breaking and forcing them, and shutting them against monsters."""

from functools import partial

from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.dungeons import Obstacle
from crowns_desktop.model.item import Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.character import checks, saves
from crowns_desktop.systems.crowns.character.checks import Check
from crowns_desktop.systems.crowns.character.feats import rank
from crowns_desktop.systems.crowns.combat import fight
from crowns_desktop.systems.crowns.combat.turn_actions import TurnAction
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.referee.journey import turns
from crowns_desktop.systems.crowns.referee.journey.modes import enter

_CARPENTRY = -5


def _door(play: Play, door_id: str, step: str) -> Obstacle:
    door = play.campaign.get(Obstacle, door_id)
    play.name = f"{step} {door.name}"
    enter(play, "dungeon")
    return door


def _unlock(play: Play, door: Obstacle) -> None:
    held = door.stuck or door.nailed or door.barricaded
    play.put(replace(door, locked=False, secret=False, cleared=not held))
    play.tell(f"{door.name}: {'unlocked, but still held fast' if held else 'open'}")


def _throw_open(play: Play, door: Obstacle) -> None:
    play.put(
        replace(
            door, cleared=True, secret=False, locked=False, stuck=False, nailed=False, barricaded=False, sturdy=False
        )
    )
    play.log(f"{door.name}: open")


def open_up(play: Play, door_id: str) -> None:
    """With the key, or from the side that it was shut from."""
    _throw_open(play, _door(play, door_id, "open"))


def pick(play: Play, door_id: str) -> Asking[None]:
    door = _door(play, door_id, "pick the lock of")

    def picks(one: Character) -> list[Item]:
        return gear.carried(play.campaign, one.id, "lockpicks")

    picker = yield from turns.ask_actor(play, "Who picks the lock?", "COR", picks, "Nobody has lockpicks.")
    turns.reckless_if_dark(play, [picker])
    if (yield from saves.open_lock(play, picks(picker)[0].id)):
        _unlock(play, door)


def break_lock(play: Play, door_id: str) -> Asking[None]:
    """A Locksmith's way, which is only heard when it fails."""
    door = _door(play, door_id, "break the lock of")
    able = partial(saves.can_break_locks, play.campaign)
    smith = yield from turns.ask_actor(play, "Who breaks it?", "VIT", able, "That takes a Locksmith.")
    turns.reckless_if_dark(play, [smith])
    if (yield from saves.bust_lock(play, smith.id)):
        _unlock(play, door)
    else:
        yield from turns.make_noise(play)


def force(play: Play, door_id: str) -> Asking[None]:
    door = _door(play, door_id, "force")
    one = yield from turns.ask_actor(play, "Who forces it?", "VIT")
    turns.reckless_if_dark(play, [one])
    fight.spend(play, one.id, TurnAction.FORCE_A_DOOR)
    stakes = "Either way, the noise brings a roll for wandering monsters."
    check = Check(one.id, "VIT", f"{one.name} forces a door", ("exert",), stakes=stakes, failure="It holds.")
    if (yield from checks.save(play, check)).succeeded:
        _throw_open(play, door)
    yield from turns.make_noise(play)


def _nails(campaign: Campaign) -> list[Item]:
    carried = (item for one in campaign.party() for item in campaign.within(one.id))
    return [item for item in carried if item.entry == "hammer-and-nails" and not item.spent]


def shut(play: Play, door_id: str, nailing: bool) -> Asking[None]:
    """Nail a door shut, or barricade it."""
    door = _door(play, door_id, "nail" if nailing else "barricade")
    if nailing and not _nails(play.campaign):
        raise Refusal("Nobody in the party has a hammer and nails with a clear dot.")
    one = yield from turns.ask_actor(play, f"Who {'nails' if nailing else 'barricades'} it?", "VIT")
    if not (yield from turns.take(play, [one], "Nailing a door" if nailing else "Barricading a door")):
        return
    if nails := nailing and _nails(play.campaign):
        gear.mark(play, nails[0].id)
    sturdy = bool(rank(one, "carpenter")) or (door.sturdy and (door.nailed or door.barricaded))
    shut = replace(door, cleared=False, sturdy=sturdy)
    play.put(replace(shut, nailed=True) if nailing else replace(shut, barricaded=True))
    play.tell(f"{one.name} {'nails shut' if nailing else 'barricades'} a door", door.name)


def batter(play: Play, door_id: str) -> Asking[None]:
    """Monsters need a MOR save for the nails and one for the barricade. What they break stays broken."""
    door, form = _door(play, door_id, "batter"), Form()
    text = "A Carpenter’s work takes 5 off." if door.sturdy else "Success breaks through."

    def breaks(what: str) -> Asking[bool]:
        return checks.foe_saves(play, f"Monsters batter {what}", text, _CARPENTRY if door.sturdy else 0, form)

    if door.nailed and (yield from breaks("the nailed door")):
        door = play.put(replace(door, nailed=False))
    if not door.nailed and door.barricaded and (yield from breaks("the barricade")):
        door = play.put(replace(door, barricaded=False))
    if door.nailed or door.barricaded:
        play.log(f"{door.name}: it holds")
    else:
        _throw_open(play, door)
