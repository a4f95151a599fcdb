"""Encounters built ahead. Beginning one copies it, so it can be used again."""

from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import MAX_NAME, replace
from crowns_desktop.systems.crowns.combat import fight
from crowns_desktop.systems.crowns.combat.joining import add_foe, open_fight
from crowns_desktop.systems.crowns.combat.records import FIGHT, Encounter
from crowns_desktop.systems.crowns.referee.encounter import add_foes, bestiary, rounds
from crowns_desktop.systems.crowns.vocabulary.screen_keys import ENCOUNTER, FIGHT_TAB, PREPARED_TAB


def prepare(play: Play, key: str = "") -> Asking[None]:
    """A new encounter, named after its first foes."""
    key = key or (yield from bestiary.ask_which(play.campaign, "Prepare which foe?")).key
    encounter = play.add(Encounter, name=bestiary.name_of(key))
    yield from add_foes.add(play, encounter.id, key)
    if any("ambusher" in foe.traits for foe in fight.foes_of(play.campaign, encounter.id)):
        play.put(replace(encounter, ambush="foes"))
    play.name, play.screen = "prepare an encounter", (ENCOUNTER, PREPARED_TAB)


def _copy_foes(play: Play, source: str, target: str) -> None:
    for foe in fight.foes_of(play.campaign, source):
        add_foe(play, add_foes.afresh(foe, target))


def duplicate(play: Play, encounter_id: str) -> None:
    """Copy a prepared encounter, or keep the one at hand for another day."""
    source = play.campaign.get(Encounter, encounter_id)
    name = source.name if encounter_id == FIGHT else f"{source.name[: MAX_NAME - 7]} (copy)"
    play.name, play.screen = f"prepare {name}", (ENCOUNTER, PREPARED_TAB)
    copy = play.add(Encounter, name=name, notes=source.notes, dungeon=source.dungeon, ambush=source.ambush)
    _copy_foes(play, encounter_id, copy.id)


def bring_on(play: Play, encounter_id: str) -> None:
    """Make it the encounter at hand, with no blow struck. Its foes join any that are there."""
    plan = play.campaign.get(Encounter, encounter_id)
    if not fight.foes_of(play.campaign, encounter_id):
        raise Refusal(f"{plan.name} has no foes yet. Add one first.")
    play.name, play.screen = f"begin {plan.name}", (ENCOUNTER, FIGHT_TAB)
    add_foes.leave_behind(play)
    joining = fight.current(play.campaign) is not None
    open_fight(play, plan.name, notes=plan.notes, dungeon=plan.dungeon, ambush=plan.ambush)
    _copy_foes(play, encounter_id, FIGHT)
    play.log("More foes arrive" if joining else "An encounter", plan.name)


def begin(play: Play, encounter_id: str) -> Asking[None]:
    bring_on(play, encounter_id)
    if not fight.at_hand(play).round:
        yield from rounds.begin(play, play.campaign.get(Encounter, encounter_id).ambush)
