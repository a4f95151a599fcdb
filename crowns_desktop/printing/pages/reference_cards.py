"""Cards to keep beside the sheet, each with the whole rule of a spell or a feat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from crowns_desktop.engine.content import library
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import FEAT
from crowns_desktop.printing.job import SHEET_WORK
from crowns_desktop.printing.layout.art import fit_art, is_drawn
from crowns_desktop.printing.layout.blocks import Block, set_tight
from crowns_desktop.printing.layout.lattice import GAP, HEIGHT, WIDTH, Lattice, crop_marks, top_of
from crowns_desktop.printing.layout.packing import pack
from crowns_desktop.printing.layout.page_frame import Page
from crowns_desktop.printing.layout.shapes import Colour, Shape, Stroke
from crowns_desktop.printing.layout.typeset import SMALLEST_TYPE, fill, fit
from crowns_desktop.printing.pages.print_context import PrintContext
from crowns_desktop.printing.pages.sections import spell_art
from crowns_desktop.views.sheet import Face, Spells

_ACROSS, _DOWN = 3, 4
_PADDING = 10.0
_EMBLEM = 32.0


@dataclass(frozen=True)
class Note:
    kind: str
    name: str
    text: str
    colour: Colour
    art: str = ""


def reference_pages(
    context: PrintContext, characters: Sequence[Character], whole: Campaign, overflowing: Sequence[Face]
) -> list[Page]:
    """Asking for all spells or all feats asks for the library, and so for the `whole` campaign's.

    `overflowing` are the cards whose backs point here.
    """
    library_of = {"all": replace(context, campaign=whole)}
    notes = [
        *_spells(library_of.get(context.job.spells, context), characters),
        *_feats(library_of.get(context.job.feats, context), characters),
    ]
    asked_for = {note.name for note in notes}
    notes += dict.fromkeys(
        Note(face.caption, face.title, face.rule, face.tone, face.art if is_drawn(face.art) else "")
        for face in overflowing
        if face.tone != "arcane" or face.title not in asked_for
    )
    gap = GAP if context.job.gaps else 0
    across, down = (WIDTH + gap) / _ACROSS - gap, (HEIGHT + gap) / _DOWN - gap
    lattice = Lattice(context.frame, top_of(context.frame), across, down, gap)
    pages = []
    for spots in pack([(1, 1)] * len(notes), _ACROSS, _DOWN):
        page: Page = []
        for spot in spots:
            context.advance(1)
            page += _card(context, notes[spot.index], lattice.across, lattice.down).at(*lattice.corner(spot.x, spot.y))
        marks = crop_marks([lattice.edge(spot) for spot in spots]) if context.job.crop_marks else []
        pages.append([*page, *lattice.cuts(spots), *marks])
    return pages


def _spells(context: PrintContext, characters: Sequence[Character]) -> Iterator[Note]:
    """A spell is whatever the catalog shows as arcane. One that is not identified gets no card."""
    if context.job.spells == "none":
        return
    system = context.system
    listed = (card for group in library.catalog(system, context.campaign).values() for card in group)
    arcane = [card for card in listed if system.views.face(card).tone == "arcane"]
    if context.job.spells == "all":
        for face in map(system.views.face, arcane):
            if face.rule and not face.secret:
                yield Note(face.caption, face.title, face.rule, "arcane", face.art)
    else:
        for character in characters:
            yield from _spells_of(context, character, {card.kind for card in arcane})


def _spells_of(context: PrintContext, character: Character, kinds: set[str]) -> Iterator[Note]:
    """The spells on a sheet, then arcane tiles of these kinds that it does not list."""
    context.advance(SHEET_WORK)
    carried = {item.id: item for item in context.campaign.within(character.id)}
    for section in context.system.views.sheet(context.campaign, character).sections:
        for spell in section.spells if isinstance(section, Spells) else ():
            item = carried.pop(spell.item_id, None)
            if not (item and context.system.views.face(item).secret):
                yield Note(character.name, spell.name, "\n".join(spell.lines), "arcane", spell_art(context, spell))
    for face in (context.system.views.face(item) for item in carried.values() if item.kind in kinds):
        if face.tone == "arcane" and face.rule and not face.secret:
            yield Note(character.name, face.title, face.rule, "arcane", face.art)


def _feats(context: PrintContext, characters: Sequence[Character]) -> Iterator[Note]:
    if context.job.feats == "all":
        feats = [(feat.name, feat.text) for feat in context.system.views.feat_cards(context.campaign, None)]
        listed = {name for name, _ in feats}
        feats += (
            (own.name, own.text)
            for own in library.cards(context.campaign)
            if own.kind == FEAT and own.name not in listed
        )
        yield from (Note(context.system.views.feat_word, name, text, "gold") for name, text in feats)
    for character in characters if context.job.feats == "theirs" else ():
        context.advance(SHEET_WORK)
        for feat in context.system.views.feat_cards(context.campaign, character):
            yield Note(character.name, feat.name, feat.text, "gold")


def _card(context: PrintContext, note: Note, width: float, height: float) -> Block:
    room = width - 2 * _PADDING
    beside_art = room - (_EMBLEM + 4 if note.art else 0)
    name = fit(note.name, beside_art, 1, 14, 11, "bold", context.measure)
    if name.cut:
        name = fit(note.name, beside_art, 3, 11, SMALLEST_TYPE, "bold", context.measure)
    kind = fit(note.kind, beside_art, 3, 8, SMALLEST_TYPE, "italic", context.measure)
    title, subtitle = set_tight(name, beside_art, "bold", note.colour), set_tight(kind, beside_art, "italic", "soft")
    line = _PADDING + max(_EMBLEM if note.art else 0, title.height + 1 + subtitle.height) + 4
    shapes: list[Shape] = [
        *title.at(_PADDING, _PADDING),
        *subtitle.at(_PADDING, _PADDING + title.height + 1),
        Stroke(_PADDING, line, width - _PADDING, line, note.colour),
    ]
    if note.art:
        shapes.append(fit_art(note.art, width - _PADDING - _EMBLEM, _PADDING, _EMBLEM, _EMBLEM))
    down = height - line - 6 - _PADDING
    text = fill(note.text.replace("\n", "\n\n"), room, down, 10, 8, context.measure)
    if text.cut:
        text = fill(note.text, room, down, 10, SMALLEST_TYPE, context.measure)
    if name.cut or kind.cut or text.cut:
        context.warn_of_cut(f"the reference card “{note.name}”")
    return Block(width, height, (*shapes, *set_tight(text, room).at(_PADDING, line + 6)))
