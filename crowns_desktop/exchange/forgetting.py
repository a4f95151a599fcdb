"""Taking deleted text out of the states that files brought.

A fingerprint stands in its place. So a merge can still tell that the other side has merely kept the text, and does not
bring it back. A state names a picture only by its hash, so it holds none.
"""

import copy
import hashlib
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

from crowns_desktop.exchange import versions
from crowns_desktop.exchange.versions import State
from crowns_desktop.model.campaign import Campaign, Change
from crowns_desktop.model.lineage import Lineage
from crowns_desktop.model.referee_record import RefereeRecord, references
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import Record, replace

_GONE = "\N{OBJECT REPLACEMENT CHARACTER}"
_KEYS = frozenset(
    {"id", "entry", "art", "kind", "role", "system", "portrait", "picture", "likeness", "printed", "written"}
)
"""Fields that are strings, but that nobody types."""
_TYPED_WITHIN = frozenset(
    {"name", "text", "caption", "when", "encounters", "limit", "effect", "strong", "miscast", "recharge", "source"}
)
"""Where typed text lies deeper in a record, as in an effect, a grimoire or a homebrew feat."""


def forget(campaign: Campaign) -> list[Change]:
    """The changes after which no remembered state has a line of text that the campaign lacks."""
    if not (lineages := campaign.table(Lineage)):
        return []
    held = {line for record in campaign.records().values() for text in _texts(record) for line in text.splitlines()}

    def blanked(record_id: str, text: str) -> str:
        is_kept = text.startswith(_GONE) or held.issuperset(filter(None, text.splitlines()))
        return text if is_kept else _fingerprint(record_id, text)

    changes = []
    for part in versions.shared_parts(campaign):
        states = versions.remembered(campaign, part)
        distinct = {id(record): record for one in states for record in one.records.values()}
        bare = {key: _reworded(record, partial(blanked, record.id)) for key, record in distinct.items()}
        left = [replace(one, records={key: bare[id(record)] for key, record in one.records.items()}) for one in states]
        after = versions.lineage(part, left)
        if not states or left != states:
            changes.append(Change(lineages[after.id], after if states else None))
    return changes


def recalled(state: State, *sides: State) -> State:
    """With each forgotten text that one of the sides still has."""

    def recall(record: Record) -> Record:
        now = [side[record.id] for side in sides if record.id in side]
        if record in now or not any(text.startswith(_GONE) for text in _texts(record)):
            return record
        known = {_fingerprint(record.id, text): text for one in now for text in _texts(one)}
        return _reworded(record, lambda text: known.get(text, text))

    return {key: recall(record) for key, record in state.items()}


def _fingerprint(record_id: str, text: str) -> str:
    return _GONE + hashlib.sha256(f"{record_id} {text}".encode()).hexdigest()[:8]


@cache
def _typed_fields(kind: type[Record]) -> frozenset[str]:
    limited = (
        name
        for name, field in kind.model_fields.items()
        if field.annotation is str and any(hasattr(limit, "max_length") for limit in field.metadata)
    )
    return frozenset(limited) - _KEYS - (references(kind).keys() if issubclass(kind, RefereeRecord) else set())


def _typed_within(value: Any, typed: bool, all_typed: bool = False) -> Iterator[tuple[Any, str | int]]:
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        is_typed = typed if isinstance(value, list) else all_typed or key in _TYPED_WITHIN
        if isinstance(inner, dict | list):
            yield from _typed_within(inner, is_typed)
        elif is_typed and isinstance(inner, str):
            yield value, key


def _places(kind: type[Record], fields: dict[str, Any]) -> Iterator[tuple[Any, str | int]]:
    """Each typed text in a record's fields, as the dict or list that holds it and its key there."""
    for name, value in fields.items():
        if isinstance(value, dict | list):
            yield from _typed_within(value, name in _TYPED_WITHIN, all_typed=name == "details")
        elif name in _typed_fields(kind):
            yield fields, name


def _texts(record: Record) -> list[str]:
    return [holder[key] for holder, key in _places(type(record), record.model_dump(mode="json"))]


def _reworded(record: Record, change: Callable[[str], str]) -> Record:
    fields = record.model_dump(mode="json")
    for holder, key in list(_places(type(record), fields)):
        text = holder[key]
        if (changed := change(text)) != text:
            holder[key] = changed
            try:
                record = record.from_fields(copy.deepcopy(fields))
            except Refusal:
                holder[key] = text  # it is a roll or a key, and no free text
    return record
