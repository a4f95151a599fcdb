"""The rule systems that the app plays."""

from crowns_desktop.model.refusal import Refusal
from crowns_desktop.rules.crowns.system import Crowns
from crowns_desktop.rules.odd.system import Odd
from crowns_desktop.rules.system import RuleSystem

SYSTEMS: dict[str, RuleSystem] = {system.id: system for system in (Crowns(), Odd())}
DEFAULT_SYSTEM = Crowns.id


def system_named(system_id: str) -> RuleSystem:
    if (system := SYSTEMS.get(system_id.strip().lower())) is None:
        raise Refusal(f"This version does not play “{system_id}”. It plays: {', '.join(SYSTEMS)}.")
    return system
