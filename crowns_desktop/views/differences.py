"""A change to a record, in words. It needs only the campaign before and after, and gives no tile's secret away."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from crowns_desktop.engine.content.house_rules import HouseRule
from crowns_desktop.engine.effects import durations
from crowns_desktop.engine.inventory import ground
from crowns_desktop.model.campaign import Campaign, Change, Settings
from crowns_desktop.model.character import Character
from crowns_desktop.model.chart import Chart
from crowns_desktop.model.dungeons import HOARD, Hoard, Obstacle, Passage, Room
from crowns_desktop.model.effect import Effect
from crowns_desktop.model.item import COINS, CONDITION, GROUND, LEFT, Card, Homebrew, Item, Place
from crowns_desktop.model.texts import shared_length, text_fields
from crowns_desktop.model.values import Record
from crowns_desktop.model.words import capitalized, counted, quoted
from crowns_desktop.views.rule_system import RuleSystem
from crowns_desktop.views.wording import path_of

R = TypeVar("R", bound=Record)

_KEY = re.compile(r"[a-z0-9]+([-_][a-z0-9]+)*")
_ID = re.compile(r"[0-9a-f]{24}")
_DRAWN = {
    **dict.fromkeys(("box", "pin", "square", "squares"), "redrawn on the map"),
    "columns": "columns changed",
    "water": "water changed",
}
_EXCERPT = 90
_CONTEXT = 20
_ZONES = {"worn": "worn slots", "dragged": "dragged load", "ready": "ready gear", "carried": "carried gear"}


@dataclass(frozen=True)
class Difference:
    """One thing that changed. With no `before` and `after`, the label says it all: `moved from pack to hands`."""

    label: str
    before: str = ""
    after: str = ""

    @property
    def words(self) -> str:
        return f"{self.label} {self.before} → {self.after}".strip() if self.before else self.label


@dataclass(frozen=True)
class Account:
    """What happened to one record."""

    record_id: str
    subject: str
    differences: tuple[Difference, ...]

    @property
    def words(self) -> str:
        return f"{self.subject}: {'; '.join(one.words for one in self.differences)}"


def account_of(change: Change, before: Campaign, after: Campaign, system: RuleSystem) -> Account | None:
    """None if only the app's own bookkeeping changed."""
    teller = _Teller(change, before, after, system)
    differences = tuple(dict.fromkeys(teller.differences()))
    return Account(change.record.id, teller.subject(), differences) if differences else None


def subject_of(record: Record, campaign: Campaign, system: RuleSystem) -> str:
    """What an account calls a record that comes or goes."""
    return _Teller(Change(None, record), campaign, campaign, system).subject()


def _spaced(key: str) -> str:
    return key.replace("_", " ").replace("-", " ")


def _excerpts(old: str, new: str) -> tuple[str, str]:
    """Two texts, from a little before where they part."""
    same = shared_length(old, new)
    start = old.rfind(" ", 0, same - _CONTEXT) + 1 if same > 2 * _CONTEXT else 0
    if same - start > 2 * _CONTEXT:
        start = same - _CONTEXT
    lead = "…" if start else ""
    before, after = (quoted(lead + text[start:], _EXCERPT) if text.strip() else "nothing" for text in (old, new))
    return before, after


def _setting(rule: HouseRule, settings: Settings) -> str:
    value = settings.house_rules.get(rule.key, rule.default)
    return quoted(rule.choices[value], _EXCERPT) if value in range(len(rule.choices)) else f"{value:,}"


@dataclass(frozen=True)
class _Teller:
    change: Change
    before: Campaign
    after: Campaign
    system: RuleSystem

    def subject(self) -> str:
        match record := self.change.record:
            case Settings():
                return "Campaign"
            case Character():
                return record.name
            case Item():
                title = self.system.views.face(record).title
                carrier = (
                    self.before.carrier(self.change.before.place) if isinstance(self.change.before, Item) else None
                )
                kept = self.change.after and carrier and self.after.carrier(record.place)
                return f"{carrier.name}’s {title}" if carrier and kept and kept.id == carrier.id else title
            case Homebrew():
                return f"{record.name}, in the library"
            case Chart():
                spec = self.system.content.charts().get(record.id)
                return f"{spec.title if spec else 'A'} table"
            case Room():
                return f"Room {quoted(record.label)}" if record.name else record.label
            case Passage():
                ends = [self._room(key) for key in (record.start, record.end) if key]
                return f"{'Way in to' if record.outside else 'Passage from'} {' to '.join(ends)}"
            case Hoard():
                return f"Treasure in {self._room(record.room)}"
            case Obstacle() if record.room or record.passage:
                passage = self._find(Passage, record.passage or "")
                where = f"{'by' if passage else 'in'} {self._room(passage.start if passage else record.room or '')}"
                return f"{record.name} {where}"
        kind = capitalized(record.noun())
        called = next(filter(None, (getattr(record, field, "") for field in ("name", "title", "text"))), "")
        return f"{kind} {quoted(called)}" if called else kind

    def _find(self, kind: type[R], key: str) -> R | None:
        return self.after.table(kind).get(key) or self.before.table(kind).get(key)

    def _room(self, key: str) -> str:
        return room.label if (room := self._find(Room, key)) else "a room now gone"

    def differences(self) -> Iterator[Difference]:
        old, new = self.change.before, self.change.after
        if isinstance(self.change.record, Chart):
            yield from self._rows()
        elif old is None or new is None:
            yield Difference(self._came_or_went())
        elif isinstance(old, Item) and isinstance(new, Item):
            yield from self._tile(old, new)
        else:
            yield from self._fields(old, new)
            if isinstance(old, Settings) and isinstance(new, Settings) and old.house_rules != new.house_rules:
                for rule in self.system.content.house_rules().values():
                    if (was := _setting(rule, old)) != (now := _setting(rule, new)):
                        yield Difference(f"house rule {quoted(rule.label, _EXCERPT)}", was, now)

    def _came_or_went(self) -> str:
        record, came = self.change.record, self.change.before is None
        if isinstance(record, Character):
            return "joined the party" if came else "deleted"
        if not isinstance(record, Item):
            return "added" if came else "deleted"
        campaign = self.after if came else self.before
        if record.kind == CONDITION and (bearer := campaign.carrier(record.place)):
            return f"gained by {bearer.name}" if came else f"cleared from {bearer.name}"
        heap = f"{record.coins:,} " if record.kind == COINS else ""
        return f"{heap}{'added to' if came else 'removed from'} {self._place(campaign, record.place)}"

    def _place(self, campaign: Campaign, place: Place, whose: bool = True) -> str:
        if place.is_left:
            return f"the ground ({ground.name_of_place(campaign, place.zone.removeprefix(LEFT))})"
        if place.zone.startswith(HOARD):
            hoard = self._find(Hoard, place.zone.removeprefix(HOARD))
            return f"the treasure in {self._room(hoard.room if hoard else '')}"
        if place.owner is None:
            return f"the {place.zone}"
        carrier = campaign.carrier(place)
        cache = campaign.items.get(place.owner)
        inside = self.system.views.face(cache).title if cache else _ZONES.get(place.zone, place.zone)
        return f"{carrier.name}’s {inside}" if carrier and whose else inside

    def _tile(self, old: Item, new: Item) -> Iterator[Difference]:
        was, now = self.system.views.face(old), self.system.views.face(new)
        if old.place.zone == GROUND and new.place.is_left:
            yield Difference(f"left on {self._place(self.after, new.place)}")
        elif old.place.is_left and new.place.zone == GROUND:
            yield Difference(f"within reach again, from {self._place(self.before, old.place)}")
        elif (old.place.owner, old.place.zone) != (new.place.owner, new.place.zone):
            carriers = self.before.carrier(old.place), self.after.carrier(new.place)
            whose = len({one and one.id for one in carriers}) > 1
            start, end = self._place(self.before, old.place, whose), self._place(self.after, new.place, whose)
            yield Difference(f"moved from {start} to {end}")
        elif old.place.turned != new.place.turned:
            yield Difference("turned")
        elif old.place != new.place and new.place.zone != GROUND and not new.place.is_left:
            yield Difference(f"moved within {self._place(self.after, new.place, whose=False)}")
        if old.marked != new.marked:
            yield Difference("", f"{counted(old.marked, 'dot')} marked", str(new.marked))
        if was.secret != now.secret:
            yield Difference("identified" if was.secret else "made unidentified")
        elif not now.secret:
            yield from self._fields(old, new)
        elif was.caption != now.caption:
            yield Difference("", quoted(was.caption), quoted(now.caption))
        elif old.front() != new.front():
            yield Difference("changed")

    def _rows(self) -> Iterator[Difference]:
        """A campaign that has no record of a table uses the game's own rows."""
        spec = self.system.content.charts().get(self.change.record.id)
        old, new = (
            list(side.rows if isinstance(side, Chart) else spec.defaults if spec else ())
            for side in (self.change.before, self.change.after)
        )
        if len(old) != len(new) or spec is None:
            yield Difference("rows", f"{len(old):,}", f"{len(new):,}")
            return
        for number, (was, now) in enumerate(zip(old, new, strict=True), start=1):
            for column in spec.columns:
                if (cells := (was.get(column.key, ""), now.get(column.key, "")))[0] != cells[1]:
                    yield Difference(f"row {number}, {column.label}", *_excerpts(*cells))

    def _values(self, record: Record) -> dict[str, Any]:
        """With the defaults that are not stored, and without what is told apart."""
        values, schema = record.model_dump(mode="json", exclude={"place", "house_rules"}), self.system.schema
        if isinstance(record, Card):
            values["traits"] = schema.traits.of(record).model_dump(mode="json")
        elif isinstance(record, Character | Settings):
            state = schema.character_state if isinstance(record, Character) else schema.campaign_state
            values["extras"] = state.model.model_validate(record.extras).model_dump(mode="json")
        return values

    def _fields(self, old: Record, new: Record) -> Iterator[Difference]:
        was, now = self._values(old), self._values(new)
        for key in (key for key in now if was[key] != now[key]):
            if key in text_fields(type(new)) or key in ("name", "title"):
                label = self.system.wording.term(f"{path_of(type(new))}.{key}").label
                yield Difference(label or key, *_excerpts(was[key], now[key]))
            elif key == "effects" and isinstance(old, Character) and isinstance(new, Character):
                yield from self._effects(old, new)
            elif key == "modifiers" and isinstance(old, Card) and isinstance(new, Card):
                yield Difference(
                    key, *(self.system.modifiers.sentence(one).rstrip(".") or "none" for one in (old, new))
                )
            elif key in ("portrait", "picture", "crop", "likeness"):
                yield Difference(
                    f"{'picture' if key == 'picture' else 'portrait'} {'changed' if now[key] else 'removed'}"
                )
            elif key in _DRAWN and isinstance(new, Room | Passage | Obstacle):
                yield Difference(_DRAWN[key])
            elif (key, type(new)) != ("marked", Item):
                label = self.system.inventory.coin_name if key == "coins" else _spaced(key)
                yield from self._compare(f"{path_of(type(new))}.{key}", label, "", was[key], now[key])

    def _effects(self, old: Character, new: Character) -> Iterator[Difference]:
        def terms(effect: Effect) -> str:
            moves = self.system.modifiers.said(effect.modifiers)
            return ", ".join(filter(None, (moves if moves != effect.name else "", durations.said(effect.lasts))))

        had = {effect.id: effect for effect in old.effects}
        for effect in new.effects:
            if (was := had.pop(effect.id, None)) is None:
                yield Difference(f"now under {quoted(effect.name, _EXCERPT)} ({terms(effect)})")
            elif was != effect:
                yield Difference(quoted(effect.name, _EXCERPT), terms(was), terms(effect))
        for effect in had.values():
            yield Difference(f"no longer under {quoted(effect.name, _EXCERPT)}")

    def _compare(self, path: str, label: str, entry: str, old: Any, new: Any) -> Iterator[Difference]:
        wording = self.system.wording
        term = wording.term(path)
        if old == new or term.quiet:
            return
        if term.amount:
            old, new = old or 0, new or 0
        if term.label is not None:
            label = term.label.replace("{}", entry)
        if term.entry or (isinstance(old, dict) and isinstance(new, dict) and not term.show):
            old, new = old or {}, new or {}
            for key in old | new:
                if old.get(key) != new.get(key):
                    campaign, record = (
                        (self.after, self.change.after) if key in new else (self.before, self.change.before)
                    )
                    name = term.entry(campaign, record, key) if term.entry and record else _spaced(key)
                    within = wording.within(path, key), f"{label} {name}".strip(), name if term.entry else entry
                    yield from self._compare(*within, old.get(key), new.get(key))
        elif isinstance(old, list) and isinstance(new, list):
            yield from self._lists(path, label, old, new)
        elif (was := self._shown(self.before, path, old)) == (now := self._shown(self.after, path, new)):
            yield Difference(f"{label} changed")
        else:
            yield Difference(label, was, now)

    def _lists(self, path: str, label: str, old: list[Any], new: list[Any]) -> Iterator[Difference]:
        gone, come = list(old), []
        for one in new:
            if one in gone:
                gone.remove(one)
            else:
                come.append(one)
        was, now = self._shown(self.before, path, gone), self._shown(self.after, path, come)
        if was == now:
            yield Difference(f"{label} changed")
        elif gone and come:
            yield Difference(label, was, now)
        else:
            yield Difference(f"{now} added to {label}" if come else f"{was} removed from {label}")

    def _shown(self, campaign: Campaign, path: str, value: Any) -> str:
        """A term's own `show` is given each element of a list."""
        if value is None or value in ("", [], {}):
            return "none"
        if isinstance(value, list):
            return ", ".join(self._shown(campaign, path, one) for one in value)
        if show := self.system.wording.term(path).show:
            return show(campaign, value)
        match value:
            case bool():
                return "yes" if value else "no"
            case int() | float():
                return f"{round(value, 1):,}"
            case {"name": str(name)}:
                return name
            case dict():
                parts = (
                    (_spaced(key), self._shown(campaign, f"{path}.{key}", one)) for key, one in value.items() if one
                )
                return f"({', '.join(map(' '.join, parts)) or 'nothing yet'})"
        if other := campaign.find(value):
            if isinstance(other, Room):
                return other.label
            name = self.system.views.face(other).title if isinstance(other, Item) else getattr(other, "name", "")
            return name or f"a {other.noun()}"
        if _ID.fullmatch(value):
            return "something now gone"
        return _spaced(value) if _KEY.fullmatch(value) else quoted(value, _EXCERPT)
