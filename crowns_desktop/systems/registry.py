"""The rule systems that the app plays. Each is imported when it is first asked for."""

from collections.abc import Callable, Iterator, Mapping

from crowns_desktop.model import dungeons, journal, maps
from crowns_desktop.model.referee_record import RefereeRecord
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.skirmish import Skirmish
from crowns_desktop.systems.crowns import records as crowns_records
from crowns_desktop.systems.crowns.referee.encounter.records import Monster as CrownsMonster
from crowns_desktop.systems.crowns2 import records as crowns2_records
from crowns_desktop.systems.odd import records as odd_records
from crowns_desktop.views.rule_system import RuleSystem

REFEREE_RECORDS: tuple[type[RefereeRecord], ...] = (
    *maps.KINDS,
    *journal.KINDS,
    *dungeons.KINDS,
    Skirmish,
    *crowns_records.KINDS,
    *crowns2_records.KINDS,
    *odd_records.KINDS,
)
"""Those of every game, then each system's own. A campaign file has a table for each, whichever game it plays."""
Monster = CrownsMonster | crowns2_records.Monster | odd_records.Monster
MONSTERS = (CrownsMonster, crowns2_records.Monster, odd_records.Monster)
"""The kinds that a campaign's own bestiary holds."""


def _crowns() -> RuleSystem:
    from crowns_desktop.systems.crowns.system import SYSTEM

    return SYSTEM


def _crowns2() -> RuleSystem:
    from crowns_desktop.systems.crowns2.system import SYSTEM

    return SYSTEM


def _odd() -> RuleSystem:
    from crowns_desktop.systems.odd.system import SYSTEM

    return SYSTEM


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
