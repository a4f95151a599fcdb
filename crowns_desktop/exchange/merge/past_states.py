"""For a file that names no shared state: the state in this campaign's history that is most like it."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from crowns_desktop.exchange.versions import WORLD, State
from crowns_desktop.history.rewinding import Fields, Rewind
from crowns_desktop.model.campaign import SETTINGS_ID, Campaign
from crowns_desktop.model.lineage import Lineage
from crowns_desktop.model.values import Record
from crowns_desktop.progress import report
from crowns_desktop.storage.campaign_file import CampaignFile
from crowns_desktop.storage.errors import UNREADABLE
from crowns_desktop.storage.history.changes import as_json

IMPORT_STEP = "import "
"""How an import's step is named. Format 1 has no other mark of one."""


@dataclass(frozen=True)
class Match:
    records: State
    played_here: bool
    """The file has what was done here to reach that state, so it is no older. Any other may have come before."""


def closest(
    history: CampaignFile, campaign: Campaign, ours: Mapping[str, State], theirs: Mapping[str, State]
) -> dict[str, Match]:
    """For each part of `theirs`. Of states that are equally like it, the oldest, which takes the least for granted."""
    records = {key: (part, one) for side in (ours, theirs) for part in theirs for key, one in side[part].items()}
    records.pop(SETTINGS_ID, None)
    wanted = {key: as_json(one) for state in theirs.values() for key, one in state.items()}
    further, best = Counter[str](), dict.fromkeys(theirs, 0)
    """How much less like the file each part is than at present."""
    at_best: dict[str, Fields | None] = {}
    since_best: dict[str, dict[str, Fields | None]] = {part: {} for part in theirs}
    played_here: dict[str, bool] = {}
    for past in Rewind(history, campaign):
        report("Looking through the history", 1 - past.step.id / history.last_done)
        if past.damaged:
            break
        touched = set()
        for (_, key), (before, after) in past.versions.items():
            if key in records:
                touched.add(part := records[key][0])
                further[part] += _distance(before, wanted.get(key)) - _distance(after, wanted.get(key))
                since_best[part][key] = before
        imported = past.step.name.startswith(IMPORT_STEP) or any(kind is Lineage for kind, _ in past.versions)
        for part in touched:
            if further[part] <= best[part]:
                best[part] = further[part]
                at_best |= since_best[part]
                since_best[part] = {}
                played_here.pop(part, None)
            else:
                played_here.setdefault(part, not imported)
    states: dict[str, dict[str, Record]] = {part: {} for part in theirs}
    for key, (part, record) in records.items():
        with suppress(*UNREADABLE):
            if fields := at_best.get(key, as_json(campaign.table(type(record)).get(key))):
                states[part][key] = record.model_validate(fields)
    return {
        part: Match(state, played_here.get(part, False))
        for part, state in states.items()
        if (part in state or part == WORLD) and state.keys() & theirs[part].keys()
    }


def _distance(one: Any, other: Any) -> int:
    """How many values differ. A record that only one has is further off than one that was merely changed."""
    if one is None or other is None:
        return 0 if one is other else 3
    return _differing({**one, "position": 0}, {**other, "position": 0})


def _differing(one: Any, other: Any) -> int:
    if one != other and isinstance(one, dict) and isinstance(other, dict) and "zone" not in one:
        return sum(_differing(one.get(key), other.get(key)) for key in one.keys() | other.keys())
    return int(one != other)
