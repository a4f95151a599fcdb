"""What a combatant can spend a turn on."""

from enum import StrEnum


class TurnAction(StrEnum):
    """The values are what `Turn.did` stores, and are never reworded."""

    ATTACK = "Attack"
    JAB = "Jab"
    CAST = "Cast"
    RUMMAGE = "Rummage"
    RELOAD = "Reload"
    FINISH_RELOADING = "Finish reloading"
    SET_ALIGHT = "Set alight"
    EXPOSE = "Expose"
    HINDER = "Hinder"
    PUSH = "Push"
    TACKLE = "Tackle"
    TAUNT = "Taunt"
    SPRINT = "Sprint"
    SCROUNGE = "Scrounge"
    QUICK_ACTION = "Quick action"
    STRUGGLE = "Struggle"
    FORCE_A_DOOR = "Force a door"
    SPELL = "Spell"
    SUMMONS = "Summons"
    MINDWARP = "Mindwarp"
    ENTHRALLING = "Enthralling"
    TURN_LOST = "Turn lost"
    DRINK = "Drink"
    PICK_UP = "Pick up"
    PASS = "Pass"
    FROZEN = "Frozen"


_LABELS: dict[str, str] = {
    TurnAction.ATTACK: "Attack",
    TurnAction.JAB: "Jab",
    TurnAction.CAST: "Cast",
    TurnAction.RUMMAGE: "Rummage",
    TurnAction.RELOAD: "Reload",
    TurnAction.FINISH_RELOADING: "Finish reloading",
    TurnAction.SET_ALIGHT: "Set alight",
    TurnAction.EXPOSE: "Expose",
    TurnAction.HINDER: "Hinder",
    TurnAction.PUSH: "Push",
    TurnAction.TACKLE: "Tackle",
    TurnAction.TAUNT: "Taunt",
    TurnAction.SPRINT: "Sprint",
    TurnAction.SCROUNGE: "Scrounge",
    TurnAction.QUICK_ACTION: "Quick action",
    TurnAction.STRUGGLE: "Struggle",
    TurnAction.FORCE_A_DOOR: "Force a door",
    TurnAction.SPELL: "Spell",
    TurnAction.SUMMONS: "Summons",
    TurnAction.MINDWARP: "Mindwarp",
    TurnAction.ENTHRALLING: "Enthralling",
    TurnAction.TURN_LOST: "Turn lost",
    TurnAction.DRINK: "Drink",
    TurnAction.PICK_UP: "Pick up",
    TurnAction.PASS: "Pass it on",
    TurnAction.FROZEN: "Move while Frozen",
}


def label(did: str) -> str:
    """A monster's attack is stored by its own name, and shown so."""
    return _LABELS.get(did, did)
