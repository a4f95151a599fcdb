"""What leaves the campaign or comes into it: the fight as the players know it, and another file's fight."""

from collections.abc import Iterator, Sequence
from functools import partial

from crowns_desktop.engine.secrets.public import only
from crowns_desktop.engine.singletons import Singleton, is_unrelated
from crowns_desktop.engine.skirmishes.foes import F, Foes, M, current, round_of
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.referee_record import RefereeRecord
from crowns_desktop.model.skirmish import Opponent
from crowns_desktop.model.tracker import FIGHT


def known(foes: Foes[M, F], campaign: Campaign) -> Iterator[RefereeRecord]:
    """No foe until the fight begins, and then no numbers."""
    if (fight := current(campaign)) is None or not fight.round:
        return
    seen = {foe.id: foe for foe in foes.of(campaign) if not foe.hidden}
    actions = {who: taken for who, taken in fight.actions.items() if who in seen or who in campaign.characters}
    yield only(fight, "round", "first", name="The fight", actions=actions)
    yield from (only(foe, "skirmish", "name", "art", "fate", "states", "spells") for foe in seen.values())


def unseen(foes: Foes[M, F], campaign: Campaign) -> list[str]:
    return [foe.name for foe in foes.of(campaign) if foe.hidden or not round_of(campaign)]


def _without_a_second_fight(
    foes: Foes[M, F], campaign: Campaign, theirs: Sequence[RefereeRecord]
) -> list[RefereeRecord]:
    if not is_unrelated(foes.of(campaign), theirs):
        return list(theirs)
    return [one for one in theirs if (one.skirmish if isinstance(one, Opponent) else one.id) != FIGHT]


def one_fight(foes: Foes[M, F]) -> Singleton:
    admit = partial(_without_a_second_fight, foes)
    return Singleton(admit=admit, left_out="The file’s fight", reason="This campaign keeps its own fight")
