"""A print job, from the campaign to the bytes of a PDF."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from crowns_desktop import progress
from crowns_desktop.exchange.limits import MAX_PDF_BYTES, MEGABYTE
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.dungeons import Dungeon
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.printing import kit
from crowns_desktop.printing.job import PAPERS, DungeonView, Paper, Printed, PrintJob, What
from crowns_desktop.printing.layout.page_frame import Frame, Leaf, Page, Piece, foot
from crowns_desktop.printing.layout.shapes import Box
from crowns_desktop.printing.pages.caches import cache_pages
from crowns_desktop.printing.pages.cards import CardPages, card_pages
from crowns_desktop.printing.pages.cutouts import cutouts
from crowns_desktop.printing.pages.dungeons.pages import dungeon_pages
from crowns_desktop.printing.pages.form_fields import Form
from crowns_desktop.printing.pages.print_context import PrintContext
from crowns_desktop.printing.pages.recap import recap_pages
from crowns_desktop.printing.pages.referee import referee_pages
from crowns_desktop.printing.pages.reference_cards import reference_pages
from crowns_desktop.printing.pages.sheets import adventurer_pages, blank_pages, follower_pages
from crowns_desktop.printing.pages.summary import summary_pages
from crowns_desktop.printing.pages.world_map import map_pages
from crowns_desktop.printing.pdf import fonts
from crowns_desktop.printing.pdf.painter import Painter
from crowns_desktop.printing.printed_cards import fingerprint_of
from crowns_desktop.printing.selection import Selection, select
from crowns_desktop.views.recap import Recap
from crowns_desktop.views.rule_system import RuleSystem

_TITLES: dict[What, str] = {
    "all": "sheets and cards",
    "sheets": "sheets",
    "cards": "cards",
    "library": "library",
    "referee": "for the referee",
    "dungeons": "dungeons",
}
_NO_DUNGEON_PAGES: dict[DungeonView, str] = {
    "referee": "There is nothing on the chosen pages yet.",
    "players": "The players have not seen any of it yet.",
    "room": "No room is chosen.",
}
_DOING = "Making the pages"


def render(campaign: Campaign, system: RuleSystem, job: PrintJob, image: Callable[[str], bytes]) -> Printed:
    """`image` gives a JPEG by its hash. It reports its progress, and waits while another thread has a job."""
    with fonts.one_job:
        progress.report(_DOING, 0)
        campaign, job = kit.to_print(campaign, system, job)
        return _render(campaign, system, job, image)


def render_recap(recap: Recap, system: RuleSystem, paper: Paper) -> Printed:
    with fonts.one_job:
        painter = Painter(*PAPERS[paper], f"{recap.campaign}: {recap.title}", colour=True)
        pages = recap_pages(recap, system.art, Frame(*PAPERS[paper]), fonts.measure)
        for page in pages:
            painter.page(page)
        return Printed(painter.finish(), tuple(painter.warnings), {}, False, len(pages))


def _render(campaign: Campaign, system: RuleSystem, job: PrintJob, image: Callable[[str], bytes]) -> Printed:
    if job.fillable:
        job = replace(job, marks=True, sheets="filled" if job.sheets == "empty" else job.sheets)
    selection = select(campaign, system, job)
    done = 0

    def advance(work: int) -> None:
        nonlocal done
        done += work
        progress.report(_DOING, min(1, done / max(1, selection.work)) / 2)

    form = Form(system, fonts.measure, selection.sheets) if job.fillable and selection.sheets else None
    context = PrintContext(selection.known, system, job, Frame(*PAPERS[job.paper]), fonts.measure, image, advance, form)
    wanted = cutouts(context, selection.carried, selection.treasure, selection.extras)
    cards = card_pages(context, wanted)
    leaves = _leaves(context, campaign, selection, cards)
    if not leaves:
        raise Refusal(_why_empty(campaign, job, selection))
    if job.fillable and not form:
        context.warnings.append("Nothing here is fillable: only a character’s own sheet can be.")
    if form:
        fronts = [leaf.front for leaf in leaves]
        form.hide(campaign, fronts, lambda digest: image(digest) if digest in selection.enclosed else b"")

    title = "convention kit" if job.kit else _TITLES[job.what]
    painter = Painter(*PAPERS[job.paper], f"{campaign.settings.name}: {title}", job.colour)
    furniture = foot(context.frame, system.credit, context.measure)
    # With backs, every other leaf gets an empty one, so that no sheet lands behind another or behind the cards.
    if duplex := any(leaf.back for leaf in leaves):
        painter.ask_for_duplex()
    for number, leaf in enumerate(leaves, 1):
        painter.page([*leaf.front, furniture])
        if duplex:
            painter.page(leaf.back)
        progress.report(_DOING, (1 + number / len(leaves)) / 2)
    warnings = tuple(dict.fromkeys([*context.warnings, *painter.warnings]))
    fingerprints = {
        item.id: fingerprint_of(card.face, item.picture) for item, card in zip(selection.carried, wanted, strict=False)
    }
    pdf = painter.finish()
    if form and len(pdf) > MAX_PDF_BYTES:
        most = MAX_PDF_BYTES // MEGABYTE
        raise Refusal(f"A fillable PDF of more than {most} MB could not be imported. Print fewer sheets or cards.")
    paper = Box(0, 0, *PAPERS[job.paper], None, "card")
    named = (
        Piece(leaf.name, paper.width, paper.height, (paper, *leaf.front, furniture)) for leaf in leaves if leaf.name
    )
    pages = len(leaves) * (2 if duplex else 1)
    return Printed(
        pdf, warnings, {} if job.kit else fingerprints, duplex, pages, (*named, *cards.pieces), cards.empty_slots
    )


def _leaves(context: PrintContext, whole: Campaign, selection: Selection, cards: CardPages) -> list[Leaf]:
    """The context has only what the players know. `whole` is for the referee's own pages and the library."""
    referees = replace(context, campaign=whole)
    leaves = _named("Blank sheet", blank_pages(context)) if selection.blank_sheet else []
    for who in selection.sheets:
        if who.is_adventurer:
            leaves += _named(who.name, adventurer_pages(context, who))
    leaves += _named("Followers", follower_pages(context, [who for who in selection.sheets if not who.is_adventurer]))
    leaves += _named("Caches", cache_pages(context, selection.caches))
    for name, pages in dungeon_pages(context, whole, selection.dungeons):
        leaves += _named(name, pages)
    leaves += cards.leaves
    leaves += _named("Reference cards", reference_pages(context, selection.characters, whole, cards.overflowing))
    if context.job.summary:
        leaves += _named("Rules in brief", summary_pages(context))
    if context.job.referee or context.job.what == "referee":
        leaves += _named("Party summary", referee_pages(referees))
    if context.job.referees_map or context.job.both_maps:
        leaves += _named("Referee’s map", map_pages(referees, notes_only=False))
    if context.job.players_map or context.job.both_maps:
        leaves += _named("Players’ map", map_pages(context, notes_only=True))
    return leaves


def _named(name: str, pages: Iterable[Page]) -> list[Leaf]:
    return [Leaf(page, name=name) for page in pages]


def _why_empty(campaign: Campaign, job: PrintJob, selection: Selection) -> str:
    if job.what == "dungeons":
        if not campaign.table(Dungeon):
            return "There is no dungeon yet. Make one on the Dungeon screen."
        return _NO_DUNGEON_PAGES[job.dungeon_view]
    if job.carried == "new" and selection.tiles:
        return "Every card has been printed as it now looks."
    if selection.characters and "theirs" in (job.spells, job.feats):
        return "Nobody chosen has such spells or feats to put on a card."
    if job.referees_map or job.players_map:
        return "There is no map yet. Make one on the World screen."
    if job.what == "referee" or (job.referee and job.sheets == job.carried == "none"):
        return "There is nothing on the chosen pages yet."
    if job.sheets == job.carried == "none":
        return "There is nothing to print. Choose some sheets or cards."
    if selection.characters:
        return "There are no tiles to print. Add an item first, or print the sheets."
    if job.characters is not None:
        return "Nobody is chosen. Choose a character to print."
    if campaign.adventurers:
        return "Every adventurer is retired or dead. Choose one by name, or roll a new one."
    return "There is nothing to print yet. Roll an adventurer first."
