"""Pages of cards to cut out, and their backs."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import chain, repeat

from crowns_desktop.printing.layout.lattice import GAP, Lattice, crop_marks, top_of
from crowns_desktop.printing.layout.packing import Size, Spot, free_cells, pack
from crowns_desktop.printing.layout.page_frame import Leaf, Piece
from crowns_desktop.printing.layout.shapes import Box, Inset, Label
from crowns_desktop.printing.layout.tile import BLANK
from crowns_desktop.printing.layout.typeset import fit
from crowns_desktop.printing.pages.backs import Back, back
from crowns_desktop.printing.pages.cutouts import SPARES, Cutout, Owner, spare_conditions
from crowns_desktop.printing.pages.print_context import PrintContext
from crowns_desktop.views.sheet import Face

_HEADING = 26.0
"""The strip for an owner's name, which keeps clear of the crop marks above and below it."""

_Backs = Callable[[Face, Size], Back]


@dataclass(frozen=True)
class CardPages:
    leaves: list[Leaf]
    pieces: list[Piece]
    """Each different card, and each back, by itself."""
    overflowing: list[Face]
    """Those whose rule is more than their back holds."""
    empty_slots: int
    """What filling the pages would add."""


@dataclass
class _Band:
    """Rows of cards across a page; with an owner, under that name."""

    owner: Owner | None
    lattice: Lattice
    rows: int
    cards: list[tuple[Spot, Cutout]] = field(default_factory=list)

    @property
    def spots(self) -> list[Spot]:
        return [spot for spot, _ in self.cards]

    def below(self) -> Lattice:
        """For the next owner."""
        return replace(self.lattice, top=self.lattice.corner(0, self.rows)[1] - self.lattice.gap + _HEADING)


def card_pages(context: PrintContext, cards: Sequence[Cutout]) -> CardPages:
    job, pages = context.job, _arranged(context, cards)
    empty = list(_empty_slots(pages))
    if job.fill_page:
        # A condition under somebody's name would look like theirs.
        spare = [(band, spot) for band, spot in empty if band.owner in (None, SPARES)]
        owned = [(band, spot) for band, spot in empty if band.owner not in (None, SPARES)]
        conditions = spare_conditions(context, min(len(spare), len(empty) // 2))
        for (band, spot), filler in zip((*spare, *owned), chain(conditions, repeat(Cutout(BLANK))), strict=False):
            band.cards.append((spot, filler))

    back_of = cache(partial(back, measure=context.measure))
    leaves = [_leaf(context, [band for band in bands if band.cards], back_of) for bands in pages]
    different = dict.fromkeys(card for bands in pages for band in bands for _, card in band.cards)
    pieces = dict.fromkeys(piece for card in different for piece in _pieces(context, card, back_of))
    overflowing = [card.face for card in different if job.backs and not back_of(card.face, card.size).whole]
    return CardPages(leaves, list(pieces), overflowing, 0 if job.fill_page else len(empty))


def _leaf(context: PrintContext, bands: Sequence[_Band], back_of: _Backs) -> Leaf:
    """Backs have no cut lines, which would show any slip of the printer."""
    job, leaf, edges = context.job, Leaf([]), []
    for band in bands:
        for spot, card in band.cards:
            context.advance(1 + job.backs)
            tile, edge = context.tile(card.face, card.turned), band.lattice.edge(spot)
            ground = Box(0, 0, tile.width, tile.height, None, tile.fill)
            edges.append(edge)
            leaf.front.append(Inset(edge.x, edge.y, 1, (ground, *tile.shapes)))
            if job.backs:
                mirrored = context.frame.paper_width - edge.x - edge.width
                rule = back_of(card.face, card.size).shapes
                leaf.back.append(Inset(mirrored, edge.y, 1, (replace(ground, fill="card"), *rule)))
        leaf.front.extend((*band.lattice.cuts(band.spots), *_heading(context, band)))
    if job.crop_marks:
        leaf.front.extend(crop_marks(edges))
    return leaf


def _pieces(context: PrintContext, card: Cutout, back_of: _Backs) -> Iterator[Piece]:
    tile, name = context.tile(card.face, card.turned), card.face.title or "Blank"
    if context.job.by_owner and card.owner != SPARES:
        name = f"{card.owner.name} - {name}"
    edge = Box(0.5, 0.5, tile.width - 1, tile.height - 1, tile.colour, tile.fill, radius=3)
    yield Piece(name, tile.width, tile.height, (edge, *tile.shapes))
    if context.job.backs and (rule := back_of(card.face, card.size).shapes):
        yield Piece(f"{name} (back)", tile.width, tile.height, (replace(edge, fill="card"), *rule))


def _arranged(context: PrintContext, cards: Sequence[Cutout]) -> list[list[_Band]]:
    """Each owner starts a new row, or a new page if that keeps their cards together."""
    job = context.job
    groups: defaultdict[Owner | None, list[Cutout]] = defaultdict(list)
    for card in cards:
        groups[card.owner if job.by_owner else None].append(card)
    top = top_of(context.frame) + (_HEADING if job.by_owner else 0)
    fresh = Lattice(context.frame, top, gap=GAP if job.gaps else 0)
    pages: list[list[_Band]] = []
    for owner, group in groups.items():
        rest = pages[-1][-1].below() if pages else None
        packing = partial(pack, [card.size for card in group], fresh.columns, fresh.rows)
        packed = packing(rest.rows if rest else None)
        if rest and len(packed) > 1 and len(together := packing()) == 1:
            rest, packed = None, together
        for spots in packed:
            if not rest:
                pages.append([])
            if spots:
                rows = max(spot.y + spot.height for spot in spots)
                pages[-1].append(_Band(owner, rest or fresh, rows, [(spot, group[spot.index]) for spot in spots]))
            rest = None
    for bands in pages:
        last = bands[-1]
        if last.owner not in (None, SPARES) and (rest := last.below()).rows:
            bands.append(_Band(SPARES, rest, rest.rows))
        else:
            last.rows = last.lattice.rows
    return pages


def _empty_slots(pages: Sequence[Sequence[_Band]]) -> Iterator[tuple[_Band, Spot]]:
    for bands in pages:
        for band in bands:
            yield from (
                (band, Spot(0, *cell, 1, 1)) for cell in free_cells(band.spots, band.lattice.columns, band.rows)
            )


def _heading(context: PrintContext, band: _Band) -> Iterator[Label]:
    if band.owner:
        left, top = band.lattice.corner(0, 0)
        name = fit(band.owner.name, band.lattice.width, 1, 11, 8, "bold", context.measure)
        yield from (Label(left, top - 9.5, line, name.size, "bold") for line in name.lines)
