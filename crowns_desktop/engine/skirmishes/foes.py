"""What a game declares of its foes, and what follows from it: who is in the fight, in what order, aiming at whom."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from crowns_desktop.engine import tracker
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.tracker import Order
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.skirmish import Creature, Fate, Opponent, Skirmish
from crowns_desktop.model.tracker import FIGHT
from crowns_desktop.model.values import replace

M = TypeVar("M", bound=Creature)
F = TypeVar("F", bound=Opponent)

SCREEN = "fight"
FIGHT_TAB, PREPARED_TAB, MONSTERS_TAB = "fight", "prepared", "monsters"
ROUND = 1
"""In minutes. Neither game's text says, so ten rounds are a turn, as in Crowns."""
_BEFALLS: dict[Fate, str] = {
    "standing": "is back in the fight",
    "down": "is down",
    "dead": "is dead",
    "fled": "flees",
    "surrendered": "surrenders",
}


def current(campaign: Campaign) -> Skirmish | None:
    """A player's campaign has none."""
    return campaign.table(Skirmish).get(FIGHT) if campaign.is_referees else None


def round_of(campaign: Campaign) -> int:
    return fight.round if (fight := current(campaign)) else 0


def at_hand(play: Play) -> Skirmish:
    return play.campaign.table(Skirmish).get(FIGHT) or play.put(Skirmish(id=FIGHT, name="The fight"))


@dataclass(frozen=True, kw_only=True, eq=False)
class Foes(Generic[M, F]):
    monster: type[M]
    foe: type[F]
    """It has every field of `monster`."""
    ask_numbers: Callable[[Campaign, Form], M]
    """Declares the controls with which one is typed in. Its name is given later."""
    states: Mapping[str, str]
    """The label of each, by key."""
    helpless: Callable[[Character], str]
    actions: Callable[[Character], int] = lambda character: 1
    """How many a character has in this round."""

    def of(self, campaign: Campaign, skirmish: str = FIGHT) -> list[F]:
        return [foe for foe in campaign.in_order(self.foe) if foe.skirmish == skirmish and campaign.is_referees]

    def standing(self, campaign: Campaign) -> list[F]:
        return [foe for foe in self.of(campaign) if foe.fate == "standing"]

    def in_sight(self, campaign: Campaign) -> list[F]:
        """Those whom the party can aim at."""
        return [foe for foe in self.standing(campaign) if not foe.hidden]

    def fighters(self, campaign: Campaign) -> list[Character]:
        return [one for one in campaign.party() if not self.helpless(one)]

    def victims(self, campaign: Campaign) -> list[Character]:
        """The helpless are left alone while anyone fights on."""
        return self.fighters(campaign) or campaign.party()

    def order(self, campaign: Campaign) -> Order:
        """It is worked out afresh from whoever can act, so a latecomer has a turn too."""
        if (fight := current(campaign)) is None or not fight.round:
            return Order()
        party = {one.id: self.actions(one) for one in self.fighters(campaign)}
        groups = (
            [who for who in party if who in fight.first],
            [foe.id for foe in self.standing(campaign)],
            [who for who in party if who not in fight.first],
        )
        return Order(groups, {who for who, taken in fight.actions.items() if taken >= party.get(who, 1)})

    def target_of(self, campaign: Campaign, who: str) -> F | None:
        fight, foes = current(campaign), {foe.id: foe for foe in self.in_sight(campaign)}
        return foes.get(tracker.target_of(fight, who, list(foes))) if fight else None

    def foes_targets(self, campaign: Campaign) -> dict[str, str]:
        """Each standing foe's, by id. One that has none takes whoever faces the fewest."""
        fight, victims = current(campaign), [one.id for one in self.victims(campaign)]
        if fight is None or not victims:
            return {}
        standing = [foe.id for foe in self.standing(campaign)]
        targets = {foe: fight.targets[foe] for foe in standing if fight.targets.get(foe) in victims}
        for foe in standing:
            targets.setdefault(foe, min(victims, key=Counter(targets.values()).__getitem__))
        return targets

    def pick_target(self, campaign: Campaign, form: Form, who: str) -> F | None:
        """Declares the choice, if there is one. It starts at the target that the character keeps."""
        kept, foes = self.target_of(campaign, who), self.in_sight(campaign)
        if kept is None or len(foes) == 1:
            return kept
        return foes[form.pick("target", "At", [foe.name for foe in foes], foes.index(kept))]

    def engage(self, play: Play, who: str, target: str) -> None:
        """Keep a target. A first blow begins the fight, and its side acts first."""
        if not (fight := at_hand(play)).round:
            party = play.campaign.party() if who in play.campaign.characters else ()
            play.put(replace(fight, round=1, first=tuple(one.id for one in party)))
        tracker.aim(play, Skirmish, who, target)

    def act(self, play: Play, who: str) -> None:
        """Count an action against a combatant's turn, if a fight is under way."""
        if (fight := current(play.campaign)) and fight.round:
            play.put(replace(fight, actions={**fight.actions, who: min(9, fight.actions.get(who, 0) + 1)}))

    def set_state(self, play: Play, foe_id: str, state: str, on: bool) -> None:
        foe = play.campaign.get(self.foe, foe_id)
        play.name = play.name or f"change {foe.name}’s state"
        if on != (state in foe.states):
            states = (*foe.states, state) if on else tuple(one for one in foe.states if one != state)
            play.put(foe.with_fields({"states": states}))

    def set_fate(self, play: Play, foe_id: str, fate: Fate) -> None:
        foe = play.campaign.get(self.foe, foe_id)
        play.name = play.name or f"change what became of {foe.name}"
        if foe.fate != fate:
            play.put(foe.with_fields({"fate": fate}))
            play.tell(f"{foe.name} {_BEFALLS[fate]}")
