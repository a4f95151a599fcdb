"""Editing the referee's records by hand, and keeping their references whole."""

from crowns_desktop.engine.actions import Action, Rule, Setter, intent, setter
from crowns_desktop.engine.play import Play
from crowns_desktop.model.dungeons import Hoard, Room
from crowns_desktop.model.referee_record import RefereeRecord, binding, references
from crowns_desktop.model.values import Record, Value


def _called(record: RefereeRecord) -> str:
    if isinstance(record, Room):
        return record.label
    return str(getattr(record, "name", "") or f"a {record.noun()}")


def set_field(play: Play, kind: type[RefereeRecord], record_id: str, field: str, value: object) -> None:
    record = play.campaign.get(kind, record_id)
    play.name = f"change {_called(record)}’s {field.replace('_', ' ')}"
    play.put(record.with_fields({field: value}))


def field_of(kind: type[Value], field: str) -> str:
    """The name of a field, for a page to edit it by. A misspelt one fails as the page is built, not at a click."""
    if field not in kind.model_fields:
        raise AttributeError(f"{kind.__name__} has no field {field!r}")
    return field


def editing(record: RefereeRecord, field: str) -> Setter:
    """What a page needs for a field to be edited where it stands."""
    return setter(set_field, type(record), record.id, field_of(type(record), field))


def setting(record: RefereeRecord, field: str, value: object) -> Rule:
    return editing(record, field).to(value)


def delete(play: Play, kind: type[RefereeRecord], record_id: str) -> None:
    record = play.campaign.get(kind, record_id)
    play.name = f"delete {_called(record)}"
    play.notices.append(f"Deleted {_called(record)}. Undo brings it back.")
    play.remove(record)


def deleting(record: RefereeRecord, label: str = "Delete") -> Action:
    return Action(label, intent(delete, type(record), record.id))


def dangling(play: Play) -> list[tuple[RefereeRecord, str]]:
    """Each record and field that refers to something gone."""
    return [
        (record, field)
        for record in play.campaign.referee_records()
        for field, table in references(type(record)).items()
        if (key := getattr(record, field)) is not None and not _is_in(play.campaign.find(key), table)
    ]


def _is_in(record: Record | None, table: str) -> bool:
    return record is not None and table == record.TABLE


def release(play: Play) -> None:
    """Clear each reference to a removed record, or remove the record that it binds. A hoard takes its tiles."""
    while found := dangling(play):
        for stale, field in found:
            if (record := play.campaign.table(type(stale)).get(stale.id)) is None:
                continue
            if field in binding(type(record)):
                play.remove(record)
            else:
                play.put(record.with_fields({field: None}))
    for change in play.changes():
        if isinstance(change.before, Hoard) and change.after is None:
            for tile in play.campaign.within(None, change.before.zone):
                play.remove(tile)
