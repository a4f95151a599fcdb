"""The rule systems that the app plays. Each is imported when it is first asked for."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache

from crowns_desktop.engine.system import RuleSystem
from crowns_desktop.model import journal, maps
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns import records as crowns_records

REFEREE_RECORDS = (*maps.KINDS, *journal.KINDS, *crowns_records.KINDS)
"""Those of every game, then each system's own. A campaign file has a table for each, whichever game it plays."""


@cache
def _crowns() -> RuleSystem:
    from crowns_desktop.systems.crowns.system import Crowns

    return Crowns()


@cache
def _crowns2() -> RuleSystem:
    from crowns_desktop.systems.crowns2.system import Crowns2

    return Crowns2()


@cache
def _odd() -> RuleSystem:
    from crowns_desktop.systems.odd.system import Odd

    return Odd()


LOADERS: dict[str, Callable[[], RuleSystem]] = {"crowns": _crowns, "crowns2": _crowns2, "odd": _odd}
DEFAULT_SYSTEM = "crowns"


class _Systems(Mapping[str, RuleSystem]):
    def __getitem__(self, system_id: str) -> RuleSystem:
        return LOADERS[system_id]()

    def __iter__(self) -> Iterator[str]:
        return iter(LOADERS)

    def __len__(self) -> int:
        return len(LOADERS)


SYSTEMS: Mapping[str, RuleSystem] = _Systems()


def system_named(system_id: str) -> RuleSystem:
    if (system := SYSTEMS.get(system_id.strip().lower())) is None:
        raise Refusal(f"This version does not play “{system_id}”. It plays: {', '.join(SYSTEMS)}.")
    return system
