"""The utility actions of a warband that a player leads."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.character.feats import rank
from crowns_desktop.systems.crowns.character.modifiers import Modifier
from crowns_desktop.systems.crowns.referee.warbands import bands, battle, warband_damage
from crowns_desktop.systems.crowns.referee.warbands.records import Warband

ACTIONS = {
    "Expose": "The next hit on it is enhanced.",
    "Hinder": "Its next attack is impaired.",
    "Push": "It is driven back, and takes d4 if that is into a wall.",
    "Tackle": "Both go prone.",
    "Taunt": "Its next attack is impaired, unless it is on the taunter.",
}
_EXPERT = 15


def act(play: Play, band_id: str, action: str) -> Asking[None]:
    band = bands.able(play.campaign, band_id)
    if (leader := bands.commander(play.campaign, band)) is None:
        raise Refusal(f"{band.name} needs an adventurer to lead it for that.")
    if not (foes := battle.foes_in_the_open(play.campaign, band)):
        raise Refusal("No enemy warband or monster stands in the open.")
    options = (Option(one.id, one.name, art=one.art, suggested=True) for one in foes)
    foe = play.campaign.get(Warband, (yield from questions.choose_one(f"{action} whom?", options, ACTIONS[action])))
    play.name = f"{band.name}’s {action.lower()}"
    expert = [Modifier("Warlord", 2)] if rank(leader, "warlord") and leader.attributes["WIL"] >= _EXPERT else []
    title = f"{band.name} tries to {action.lower()} {foe.name}"
    if not (yield from bands.save(play, band, title, ACTIONS[action], expert)).succeeded:
        return
    play.log(f"{action}: {foe.name}", ACTIONS[action])
    match action:
        case "Expose":
            play.put(replace(foe, exposed=True))
        case "Hinder":
            play.put(replace(foe, hindered=True))
        case "Taunt":
            play.put(replace(foe, taunted_by=band_id))
        case "Tackle":
            play.put_all((replace(foe, prone=True), replace(band, prone=True)))
        case _:
            yield from _push(play, band, foe)


def _push(play: Play, band: Warband, foe: Warband) -> Asking[None]:
    if (yield from questions.agree(f"Is {foe.name} driven into a wall?", "", "Yes: d4 damage", "No: open ground")):
        face = yield from questions.die("Against the wall", 4)
        play.log(f"{foe.name} is driven into a wall", dice=(face,))
        yield from warband_damage.suffer(play, foe.id, face, warband_damage.pressing(play, band))
