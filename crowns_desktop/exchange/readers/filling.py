"""What was typed and ticked on a fillable sheet, done to the characters as they were printed."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from crowns_desktop.engine import characters
from crowns_desktop.engine.content.card_names import CardNames, names_of
from crowns_desktop.engine.inventory import slots, tiles
from crowns_desktop.engine.play import Play
from crowns_desktop.exchange import limits
from crowns_desktop.exchange.cells import is_nothing
from crowns_desktop.exchange.parsed_file import ParsedFile
from crowns_desktop.exchange.sheet_form import PrintedCompany, SheetField
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.folding import folded
from crowns_desktop.model.item import CONDITION, CONTENTS, GROUND, Card, Homebrew, Item, Place
from crowns_desktop.model.refusal import Refusal, refusals_about
from crowns_desktop.model.values import replace
from crowns_desktop.systems.registry import system_named
from crowns_desktop.systems.validation import require_valid
from crowns_desktop.views import typed_numbers

_BETWEEN_NAMES = re.compile("[,;\n\N{IDEOGRAPHIC COMMA}\N{FULLWIDTH COMMA}\N{ARABIC COMMA}]")


def apply(
    export: ParsedFile, company: PrintedCompany, typed: Mapping[str, str], into: Campaign | None
) -> tuple[ParsedFile, list[str]]:
    """The edited export, and a sentence on each field that was left out. A slot may name a library card of `into`."""
    if export.settings is None or export.scope != "character":
        raise Refusal("Its hidden fields hold no character.")
    seed = hashlib.sha256(company.export.encode()).hexdigest()
    sheet = _Filling(export, seed, into)
    for name, text in typed.items():
        with sheet.reading(field := company.fields[name]):
            sheet.take(field, text)
    sheet.finish_tiles()
    campaign = sheet.play.campaign
    items = tuple(item for one in export.characters for item in campaign.within(one.id))
    edited = replace(
        export,
        characters=tuple(campaign.character(one.id) for one in export.characters),
        items=items,
        places={**{item.id: f"The tile {item.name}" for item in items}, **export.places},
    )
    return edited, sheet.problems


@dataclass
class _Written:
    """A tile's name, and the slots that it was written in."""

    field: SheetField
    card: Card
    name: str
    places: list[Place]

    @property
    def is_in_a_sack(self) -> bool:
        return any(place.zone == CONTENTS for place in self.places)

    def runs_into(self, name: str, slot: Place) -> bool:
        """A long tile's name may be written in each of its slots."""
        near = (one for one in self.places if (one.owner, one.zone) == (slot.owner, slot.zone))
        touches = any(abs(one.x - slot.x) + abs(one.y - slot.y) == 1 for one in near)
        return touches and name == self.name and len(self.places) < self.card.slots


class _Filling:
    def __init__(self, export: ParsedFile, seed: str, into: Campaign | None) -> None:
        assert export.settings
        self._system, self._seed = system_named(export.settings.system), seed
        cards = [Homebrew.from_fields({**one.card.front(), "id": one.id, "entry": one.id}) for one in export.cards]
        printed = Campaign.of((export.settings, *export.charts, *cards, *export.characters, *export.items))
        for record in (*export.characters, *export.items):
            with refusals_about(export.places[record.id]):
                require_valid(printed, self._system, record)
        self._printed, self.play = printed, Play(printed, self._system)
        self.problems: list[str] = []
        self._struck: list[str] = []
        self._names: list[tuple[SheetField, str]] = []
        self._cards = CardNames(self._system, printed, into)

    @contextmanager
    def reading(self, field: SheetField) -> Iterator[None]:
        """A field that is refused changes nothing, and costs no other."""
        before, name = self.play.campaign, self.play.character(field.who).name
        try:
            yield
        except Refusal as refusal:
            self.play = Play(before, self._system)
            self.problems.append(f"{name}’s “{field.label}” was left out: {refusal}")

    def take(self, field: SheetField, text: str) -> None:
        play, who, step = self.play, field.who, 1 if text else -1
        match field.kind:
            case "notes":
                characters.set_notes(play, who, text)
            case "counter":
                track = play.character(who).tracks[field.key]
                characters.set_track(play, who, field.key, track.value + step, track.maximum)
            case "dot":
                play.put(replace(item := play.item(field.key), marked=item.marked + step))
            case "struck":
                self._struck.append(field.key)
            case _ if is_nothing(text):
                pass
            case "slot":
                names = [text] if field.slot else self._listed(text)
                limits.at_most(limits.MAX_PDF_GAINED, len(names), "names")
                self._names += ((field, " ".join(name.split())) for name in names if not is_nothing(name))
            case "xp":
                typed_numbers.write_xp(play, self._system, who, text)
            case "stat":
                self._take_stat(field, text)

    def _listed(self, text: str) -> list[str]:
        """A card's name may have a comma of its own, as in `Rope, 30 ft`."""
        names: list[str] = []
        for piece in map(str.strip, _BETWEEN_NAMES.split(text)):
            if names and (whole := f"{names[-1]}, {piece}") in self._cards:
                names[-1] = whole
            else:
                names.append(piece)
        return names

    def _take_stat(self, field: SheetField, text: str) -> None:
        stats = self._system.views.sheet(self._printed, self._printed.character(field.who)).stats
        if (stat := next((one for one in stats if f"{one.kind} {one.key}" == field.key), None)) is None:
            raise Refusal("The sheet no longer has it.")
        typed_numbers.write_stat(self.play, self._system, field.who, stat, text)

    def finish_tiles(self) -> None:
        """A tile that is struck out, and written in again elsewhere, has only moved."""
        lifted = [self.play.item(key) for key in self._struck]
        carriers = {item.id: self._printed.carrier(item.place) for item in lifted}
        for item in lifted:
            self.play.remove(item)
        written: list[_Written] = []
        for field, name in self._names:
            slot, key = field.slot, folded(name)
            if slot and (longer := next((one for one in written if one.runs_into(key, slot)), None)):
                longer.places.append(slot)
                continue
            with self.reading(field):
                moved = next((item for item in lifted if key in names_of(slots.title(self.play, item))), None)
                card = moved or self._cards.named(name) or self._cards.plain(name)
                written.append(_Written(field, card, key, [slot] if slot else []))
                if moved:
                    lifted.remove(moved)
        # A tile's id comes of its name, so that it is the same tile each time that the PDF is read.
        seen = Counter[tuple[str, str]]()
        for one in sorted(written, key=lambda one: (not one.places, one.is_in_a_sack, one.card.slots)):
            seen[which := (one.field.who, one.name)] += 1
            with self.reading(one.field):
                self._gain(one, f"{self._seed} {one.field.who} {one.name} {seen[which]}")
            if isinstance(one.card, Item) and one.card.id not in self.play.campaign.items:
                self.play.put(one.card)
        for sack in lifted:
            for inner in self.play.campaign.items_of(sack.id):
                if carrier := carriers[sack.id]:
                    slots.lay(self.play, inner, _homeless(carrier.id))

    def _gain(self, written: _Written, seed: str) -> None:
        who, card = written.field.who, written.card
        self.play = play = Play(
            self.play.campaign, self._system, int.from_bytes(hashlib.sha256(seed.encode()).digest())
        )
        if card.kind == CONDITION:
            room = sum(zone.columns * zone.rows for zone in slots.zones_of(play, who).values() if zone.takes_conditions)
            if sum(item.kind == CONDITION for item in play.campaign.items_of(who)) >= room:
                raise Refusal(f"There is no slot left for {card.name}.")
        slot = next((one for one in written.places if one.owner and play.campaign.has_id(one.owner)), None)
        item = tiles.gain(play, card, who, slot)
        place = item.place if item.place.owner and _bulges(play, item.place.owner) else _homeless(who)
        play.remove(item)
        play.put(replace(card if isinstance(card, Item) else item, place=place))


def _bulges(play: Play, owner: str) -> bool:
    """Give a sack the size that it has when filled. False if there is no room for that."""
    if (sack := play.campaign.items.get(owner)) is None:
        return True
    shaped = play.system.inventory.reshape(play.campaign, sack)
    place = sack.place if shaped.size(False) == sack.size(False) else slots.refit(play, shaped)
    if place:
        slots.lay(play, shaped, place)
    return place is not None


def _homeless(who: str) -> Place:
    """The import finds such a tile a slot, or puts it on the ground."""
    return Place(owner=who, zone=GROUND)
