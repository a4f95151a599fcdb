"""The one moment that the Odd hack keeps: the day on which the Akashic records were read. The rest is time left."""

from collections.abc import Sequence

from crowns_desktop.engine.clock import DAY
from crowns_desktop.engine.times import R, Times
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Card, Item
from crowns_desktop.systems.odd.character import rests
from crowns_desktop.systems.odd.state import set_minutes
from crowns_desktop.systems.odd.traits import traits_of, with_traits


def rebased(record: R, then: int, now: int) -> R:
    if then == now or not isinstance(record, Item) or not (read_on := traits_of(record).read_on):
        return record
    return with_traits(record, read_on=now // DAY + 1 if read_on == then // DAY + 1 else 0)


def _guess_minutes(characters: Sequence[Character], cards: Sequence[Card], now: int) -> int:
    return max([now, *((traits_of(card).read_on - 1) * DAY for card in cards)])


TIMES = Times(skip=rests.skip_time, set_minutes=set_minutes, rebased=rebased, guess_minutes=_guess_minutes)
