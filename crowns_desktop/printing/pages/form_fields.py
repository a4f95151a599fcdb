"""The fields of a fillable sheet: their names, their shapes, and what is hidden with them.

docs/manual/formats.md lists the names.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import count

from anyascii import anyascii

from crowns_desktop.exchange import limits
from crowns_desktop.exchange.sheet_form import TICKED, PrintedCompany, SheetField, to_hidden_fields
from crowns_desktop.exchange.writers import campaign_json
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import COINS, Item, Place
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.printing.layout.blocks import HEADING, Block, heading, paragraph, size_for, stack
from crowns_desktop.printing.layout.field_looks import PITCH
from crowns_desktop.printing.layout.page_frame import Page
from crowns_desktop.printing.layout.shapes import INCH, Box, Colour, Dot, FormField, Label, Measure, Shape, Stroke
from crowns_desktop.printing.layout.tile import Tile
from crowns_desktop.printing.layout.typeset import wrap
from crowns_desktop.views.rule_system import RuleSystem
from crowns_desktop.views.sheet import Counter, Stat

_NOTES_SIZE = 10.0
_PADDING = 3.0
_TITLE_HEIGHT = 16.0
_HINT = "Click a dot to mark it, and a tile’s name to strike it out. Type a new tile’s name in an empty slot."


def _slug(words: str, otherwise: str, taken: Iterable[str]) -> str:
    stem = "-".join(re.findall(r"[a-z0-9]+", anyascii(words).lower())) or otherwise
    used = set(taken)
    return next(slug for number in count(1) if (slug := f"{stem}-{number}".removesuffix("-1")) not in used)


class Form:
    """The fields of one PDF."""

    def __init__(self, system: RuleSystem, measure: Measure, sheets: Sequence[Character]) -> None:
        if len(sheets) > limits.MAX_PDF_SHEETS:
            raise Refusal(f"A fillable PDF holds at most {limits.MAX_PDF_SHEETS} sheets. Print one adventurer to each.")
        self._forms: dict[str, CharacterForm] = {}
        for character in sheets:
            prefix = _slug(character.name, "character", (form.prefix for form in self._forms.values()))
            self._forms[character.id] = CharacterForm(system, measure, character, prefix)

    def of(self, character: Character | None) -> "CharacterForm | None":
        """None for someone whose sheet is not in the PDF."""
        return self._forms.get(character.id) if character else None

    def hide(self, campaign: Campaign, pages: Iterable[Page], image: Callable[[str], bytes]) -> None:
        """Add each company's hidden fields to its first page, so that its pages can be sent on without the rest.

        They hold the export that a player would get, which keeps the campaign's secrets.
        """
        page_of: dict[str, Page] = {}
        for page in pages:
            for shape in page:
                if isinstance(shape, FormField):
                    page_of.setdefault(shape.name.partition(".")[0], page)
        companies: defaultdict[str, list[CharacterForm]] = defaultdict(list)
        for form in self._forms.values():
            companies[form.character.leader or form.character.id].append(form)
        for leader, forms in companies.items():
            export = b"".join(campaign_json.of_character(campaign, leader, image)).decode()
            fields = {name: field for form in forms for name, field in form.fields.items()}
            values = to_hidden_fields(forms[0].prefix, PrintedCompany(export=export, fields=fields))
            page_of[forms[0].prefix] += (
                FormField(1, 1, 1, 1, name, "As printed", "hidden", value) for name, value in values.items()
            )


class CharacterForm:
    """Each method makes the shapes of some fields, and notes what they stand for."""

    def __init__(self, system: RuleSystem, measure: Measure, character: Character, prefix: str) -> None:
        self.character, self.prefix = character, prefix
        self.fields: dict[str, SheetField] = {}
        self._system, self._measure = system, measure
        self._slugs: defaultdict[str, dict[str, str]] = defaultdict(dict)

    def _named(self, group: str, key: str, words: str) -> str:
        """`group.words`, the same each time for one key, and different for each."""
        known = self._slugs[group]
        if key not in known:
            known[key] = _slug(words, group, known.values())
        return f"{group}.{known[key]}"

    def _field(self, name: str, meaning: SheetField, shape: FormField) -> FormField:
        self.fields[name := f"{self.prefix}.{name}"] = meaning
        return replace(shape, name=name, label=f"{self.character.name}: {meaning.label}", value=meaning.printed)

    def _number(self, x: float, y: float, width: float, height: float, largest: float, room_for: str) -> FormField:
        size = size_for(room_for, width - 4, largest, 6, "bold", self._measure)
        return FormField(x, y, width, height, size=size, style="bold", align="centre")

    def stat(self, stat: Stat, x: float, middle: float, width: float, largest: float, colour: Colour) -> FormField:
        if stat.kind == "attribute":
            name = self._named("score", stat.key, stat.key)
        else:
            name = "resolve" if (stat.kind, stat.key) == ("track", self._system.views.health_track) else stat.key
        meaning = SheetField(
            kind="stat", who=self.character.id, label=stat.label, printed=str(stat.value), key=f"{stat.kind} {stat.key}"
        )
        longest = max(meaning.printed, "0,000" if name in ("coins", "xp") else "00", key=len)
        shape = self._number(x + 2, middle - largest * 0.7, width - 4, largest * 1.4, largest, longest)
        return self._field(name, meaning, replace(shape, colour=colour))

    def xp(self, x: float, baseline: float, width: float) -> FormField:
        meaning = SheetField(kind="xp", who=self.character.id, label="xp", printed=str(self.character.xp))
        return self._field("xp", meaning, self._number(x, baseline - 16, width, 16, 12, meaning.printed))

    def _dots(self, name: str, meaning: SheetField, shapes: Iterable[Shape]) -> tuple[Shape, ...]:
        """The shapes with each dot left clear, under a box that marks it."""
        found: list[Shape] = []
        numbers = count(1)
        for shape in shapes:
            if not isinstance(shape, Dot):
                found.append(shape)
                continue
            number, reach = next(numbers), shape.radius + 0.8
            one = meaning.with_fields({"label": f"{meaning.label}, dot {number}", "printed": TICKED * shape.marked})
            box = FormField(shape.x - reach, shape.y - reach, 2 * reach, 2 * reach, kind="dot", colour=shape.colour)
            found += (replace(shape, marked=False), self._field(f"{name}.dot.{number}", one, box))
        return tuple(found)

    def counter(self, counter: Counter, block: Block) -> Block:
        meaning = SheetField(kind="counter", who=self.character.id, label=counter.label, key=counter.key)
        name = self._named("supplies", counter.key, counter.key)
        return replace(block, shapes=self._dots(name, meaning, block.shapes))

    def tile_dots(self, item: Item, shapes: Iterable[Shape]) -> tuple[Shape, ...]:
        title = self._system.views.face(item).title
        meaning = SheetField(kind="dot", who=self.character.id, label=title, key=item.id)
        return self._dots(self._named("tile", item.id, title), meaning, shapes)

    def tile(self, item: Item, tile: Tile) -> tuple[Shape, ...]:
        """Coin tiles follow from the purse, so they cannot be struck out."""
        shapes = self.tile_dots(item, tile.shapes)
        if item.kind == COINS:
            return shapes
        title = self._system.views.face(item).title
        meaning = SheetField(kind="struck", who=self.character.id, label=f"Strike out {title}", key=item.id)
        box = FormField(1, 1, tile.width - 2, _TITLE_HEIGHT - 1, kind="cross", colour="blood")
        return (*shapes, self._field(f"{self._named('tile', item.id, title)}.struck", meaning, box))

    def slot(self, place: Place, label: str, number: int) -> FormField:
        meaning = SheetField(kind="slot", who=self.character.id, label=f"{label}, slot {number}", slot=place)
        own = place.owner == self.character.id
        zone = self._named("slot", f"{place.owner} {place.zone}", place.zone if own else label)
        x, y, inner = place.x * INCH, place.y * INCH, INCH - 2 * _PADDING
        shape = FormField(x + _PADDING, y + _PADDING, inner, inner, kind="lines", size=9.5, style="bold")
        return self._field(f"{zone}.{number}", meaning, shape)

    def gained(self, width: float) -> Block:
        """A line for tiles that have no empty slot to be written in, such as one that replaces another."""
        title = "ALSO GAINED"
        indent = self._measure(title, "bold") * 7.5 + 5
        meaning = SheetField(kind="slot", who=self.character.id, label="Also gained, with commas between")
        line = (
            Label(0, 15, title, 7.5, "bold", "soft"),
            Stroke(indent, 19, width, 19, "line", 0.4),
            self._field("gained", meaning, FormField(indent, 4, width - indent, 15, size=9.5, style="bold")),
        )
        hint = paragraph(_HINT, width, 7.5, self._measure, "italic", "soft") if self.character.is_adventurer else []
        return stack([Block(width, 21, line), *hint])

    def notes_height(self, width: float, least_lines: int) -> float:
        lines = wrap(self.character.notes, width - 4 * _PADDING, _NOTES_SIZE, "italic", self._measure)
        return HEADING + max(least_lines, len(lines) + 1) * _NOTES_SIZE * PITCH + 2 * _PADDING

    def notes(self, width: float, height: float) -> Block:
        """A frame without ruled lines, since each PDF reader spaces lines its own way."""
        title = heading("Notes", width, self._measure, ruled=False)
        height -= title.height
        meaning = SheetField(kind="notes", who=self.character.id, label="Notes", printed=self.character.notes)
        inner = _PADDING, _PADDING, width - 2 * _PADDING, height - 2 * _PADDING
        shapes = (
            Box(0, 0, width, height, "line", radius=3, weight=0.7),
            self._field("notes", meaning, FormField(*inner, kind="lines", size=_NOTES_SIZE, style="italic")),
        )
        return stack([title, Block(width, height, shapes)])
