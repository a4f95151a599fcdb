"""A foe's saves, and damage to it: through HP into Strength, as for a character."""

from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import REFEREE, Asking
from crowns_desktop.model.values import replace
from crowns_desktop.systems.odd.character import saves
from crowns_desktop.systems.odd.character.damage import split
from crowns_desktop.systems.odd.foes import FOES, hp_left, scores
from crowns_desktop.systems.odd.records import Foe
from crowns_desktop.systems.odd.terms import STRENGTH


def save(play: Play, foe_id: str, key: str, stakes: str = "") -> Asking[bool]:
    """The line in the log has its score, so only the referee reads it."""
    foe = play.campaign.get(Foe, foe_id)
    title, die = f"{foe.name}’s {key} save", saves.roll_under(play.campaign, scores(foe)[key])
    play.name = play.name or title
    face = yield from die.roll(title, stakes, REFEREE)
    play.log(title, f"{'Succeeds' if die.succeeds(face) else 'Fails'} at {die.target}.", (face,))
    return die.succeeds(face)


def suffer(play: Play, foe_id: str, dealt: int, past_hp: bool = False) -> Asking[bool]:
    """Whether it falls."""
    foe = play.campaign.get(Foe, foe_id)
    amount = max(0, dealt - foe.armor)
    lost, excess = split(amount, 0 if past_hp else hp_left(foe))
    lost_strength = min(foe.strength, foe.lost_strength + excess)
    foe = play.put(replace(foe, lost_hp=foe.lost_hp + lost, lost_strength=lost_strength))
    armor, strength = f"Armor {foe.armor}. " if foe.armor else "", scores(foe)[STRENGTH]
    play.log(f"{foe.name} takes {amount or 'no'} damage", f"{armor}HP {hp_left(foe)}, Strength {strength}.")
    if not strength:
        FOES.set_fate(play, foe_id, "dead")
    elif excess and foe.fate == "standing" and not (yield from save(play, foe_id, STRENGTH, "A failure fells it.")):
        FOES.set_fate(play, foe_id, "down")
    return foe.fate == "standing" and play.campaign.get(Foe, foe_id).fate != "standing"


def set_hp(play: Play, foe_id: str, left: int) -> None:
    foe = play.campaign.get(Foe, foe_id)
    play.name = f"change {foe.name}’s HP"
    play.put(replace(foe, hp=max(foe.hp, left), lost_hp=max(0, foe.hp - max(0, left))))


def set_strength(play: Play, foe_id: str, left: int) -> None:
    foe = play.campaign.get(Foe, foe_id)
    play.name = f"change {foe.name}’s Strength"
    play.put(replace(foe, strength=max(foe.strength, left), lost_strength=max(0, foe.strength - max(0, left))))
    if left <= 0:
        FOES.set_fate(play, foe_id, "dead")
    elif foe.fate == "dead" and not scores(foe)[STRENGTH]:
        FOES.set_fate(play, foe_id, "standing")
