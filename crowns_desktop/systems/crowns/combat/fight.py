"""The encounter at hand: who is in it, what they have done this round, and whose turn it is."""

from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import checked, replace
from crowns_desktop.systems.crowns.character import roles
from crowns_desktop.systems.crowns.combat.records import (
    FIGHT,
    MAX_ACTIONS_KEPT,
    TURN,
    Encounter,
    Foe,
    Plight,
    Strike,
    Turn,
)
from crowns_desktop.systems.crowns.combat.turn_actions import TurnAction

QUICK, MAIN = 1, 2


def current(campaign: Campaign) -> Encounter | None:
    """A player's campaign has none, whatever its referee left there."""
    return campaign.table(Encounter).get(FIGHT) if campaign.is_referees else None


def at_hand(play: Play) -> Encounter:
    if (fight := current(play.campaign)) is None:
        raise Refusal("No encounter is at hand. Add a foe on the Encounter screen first.")
    return fight


def foes_of(campaign: Campaign, encounter: str = FIGHT) -> list[Foe]:
    return [foe for foe in campaign.in_order(Foe) if foe.encounter == encounter and campaign.is_referees]


def standing(campaign: Campaign) -> list[Foe]:
    return [foe for foe in foes_of(campaign) if foe.fate == "standing"]


def in_sight(campaign: Campaign) -> list[Foe]:
    """The foes that the party can aim at."""
    return [foe for foe in standing(campaign) if not foe.hidden]


def usual_target(play: Play) -> int:
    """Where the foe last aimed at stands among those in sight."""
    ids, last = [foe.id for foe in in_sight(play.campaign)], at_hand(play).target
    return ids.index(last) if last in ids else 0


def able(play: Play, foe_id: str) -> Foe:
    """A foe that can act, or a refusal."""
    foe = play.campaign.get(Foe, foe_id)
    if foe.fate != "standing" or foe.encounter != FIGHT:
        raise Refusal(f"{foe.name} is out of the fight.")
    return foe


def close(play: Play) -> None:
    for record in (*foes_of(play.campaign), *filter(None, [current(play.campaign)])):
        play.remove(record)


def plights(campaign: Campaign, who: str) -> tuple[Plight, ...]:
    fight = current(campaign)
    return fight.plights.get(who, ()) if fight else ()


def set_plight(play: Play, who: str, plight: Plight, on: bool = True) -> None:
    if fight := current(play.campaign):
        others = tuple(one for one in plights(play.campaign, who) if one != plight)
        play.put(replace(fight, plights={**fight.plights, who: (*others, plight) if on else others}))


def turn_of(fight: Encounter, who: str) -> Turn:
    return fight.turns.get(who, Turn())


def allowance(campaign: Campaign, who: str) -> int:
    """A turn, in quick actions: a monster or an animal has half an adventurer's."""
    character = campaign.characters.get(who)
    return TURN if character and not roles.is_animal(character) else MAIN


def engage(play: Play, who: str) -> None:
    """A blow struck before any initiative opens the first round, with that side going first."""
    if (fight := current(play.campaign)) and not fight.round:
        first = tuple(one.id for one in play.campaign.adventurers) if who in play.campaign.characters else ()
        play.put(replace(fight, round=1, first=first))


def spend(play: Play, who: str, action: TurnAction | Strike, cost: int = MAIN, ends_turn: bool = False) -> None:
    """Count an action, if a fight has begun. One too many is pointed out, and allowed."""
    if (fight := current(play.campaign)) is None or not fight.round:
        return
    turn, most = turn_of(fight, who), allowance(play.campaign, who)
    did = action.name if isinstance(action, Strike) else action.value
    name = (play.campaign.characters.get(who) or play.campaign.get(Foe, who)).name
    if turn.spent + cost > most:
        play.notices.append(f"{name} had no action left for that in round {fight.round}.")
    elif cost == MAIN and did in turn.did:
        play.notices.append(f"{name} has taken the same main action twice in round {fight.round}.")
    spent = most if ends_turn else min(most, turn.spent + cost)
    play.put(replace(fight, turns={**fight.turns, who: Turn(spent=spent, did=(*turn.did, did)[-MAX_ACTIONS_KEPT:])}))


def set_spent(play: Play, who: str, spent: int) -> None:
    fight = at_hand(play)
    play.name = play.name or "change the actions spent"
    turn = checked(Turn, spent=spent, did=turn_of(fight, who).did if spent else ())
    play.put(replace(fight, turns={**fight.turns, who: turn}))


def refund(play: Play, who: str) -> None:
    """Give back a quick action."""
    if fight := current(play.campaign):
        set_spent(play, who, max(0, turn_of(fight, who).spent - QUICK))


def goes_first(fight: Encounter, member: Character) -> bool:
    """Followers act with their leader."""
    return (member.leader or member.id) in fight.first


def acting(campaign: Campaign) -> list[str]:
    """Those whose turn it is: the early, the foes, then the rest. A side's turn is over once a later one acts."""
    if (fight := current(campaign)) is None or not fight.round:
        return []
    party = roles.people(campaign)
    sides = [
        [one.id for one in party if goes_first(fight, one)],
        [foe.id for foe in in_sight(campaign)],
        [one.id for one in party if not goes_first(fight, one)],
    ]

    def has_acted(who: str) -> bool:
        turn = turn_of(fight, who)
        return bool(turn.spent) and turn.did != (TurnAction.TURN_LOST,)

    reached = max((at for at, side in enumerate(sides) if any(map(has_acted, side))), default=0)
    waiting = (
        [who for who in side if turn_of(fight, who).spent < allowance(campaign, who)] for side in sides[reached:]
    )
    return next(filter(None, waiting), [])
