"""What every combatant's box shows and actions about its turn."""

from collections.abc import Iterator

from crowns_desktop.engine.actions import Action, intent, setter
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.systems.crowns.combat import fight, turn_actions
from crowns_desktop.systems.crowns.combat.records import Encounter
from crowns_desktop.systems.crowns.combat.turn_actions import TurnAction
from crowns_desktop.systems.crowns.referee.encounter import rounds
from crowns_desktop.views.pages import Dots, Line, Part


def turn_parts(campaign: Campaign, now: Encounter, who: str) -> tuple[Part, ...]:
    """A dot is a quick action, and two are a main one."""
    turn, most = fight.turn_of(now, who), fight.allowance(campaign, who)
    dots = Dots(most, min(most, turn.spent), setter(fight.set_spent, who))
    return (
        (Line(", ".join(map(turn_actions.label, turn.did)) or "Actions", dots=dots, faded=not turn.did),)
        if now.round
        else ()
    )


def other_actions(who: str, *main: TurnAction) -> Iterator[Action]:
    for action in main:
        yield Action(
            turn_actions.label(action), intent(rounds.act, who, action, fight.MAIN), "A main action", "Spend an action"
        )
    quick = TurnAction.QUICK_ACTION
    yield Action(turn_actions.label(quick), intent(rounds.act, who, quick, fight.QUICK), group="Spend an action")
    yield Action("End the turn", intent(rounds.end_turn, who))
