"""A print job, from the campaign to the bytes of a PDF."""

from collections.abc import Callable

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import GROUND
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.printing import fonts
from crowns_desktop.printing.cards import card_pages
from crowns_desktop.printing.job import PAPERS, Printed, PrintJob, What
from crowns_desktop.printing.page import Frame, Page, foot
from crowns_desktop.printing.painter import Painter
from crowns_desktop.printing.press import Press
from crowns_desktop.printing.sheets import adventurer_pages, follower_pages
from crowns_desktop.rules.system import RuleSystem

_TITLES: dict[What, str] = {"all": "sheets and cards", "sheets": "sheets", "cards": "cards"}


def render(campaign: Campaign, system: RuleSystem, job: PrintJob, image: Callable[[str], bytes]) -> Printed:
    """Adventurers' sheets, then followers', then the cards. `image` gives a portrait's JPEG by its hash."""
    press = Press(campaign, system, Frame(*PAPERS[job.paper]), fonts.measure, image)
    characters = _chosen(campaign, job)
    pages = _pages(press, job, characters)
    if not pages:
        raise Refusal(_why_empty(campaign, job, characters))

    painter = Painter(*PAPERS[job.paper], f"{campaign.settings.name}: {_TITLES[job.what]}")
    furniture = foot(press.frame, system.credit, press.measure)
    for page in pages:
        painter.page([*page, *furniture])
    return Printed(painter.finish(), tuple(dict.fromkeys([*press.warnings, *painter.warnings])))


def _chosen(campaign: Campaign, job: PrintJob) -> list[Character]:
    if job.characters is None:
        return campaign.party()
    chosen: dict[str, Character] = {}
    for key in job.characters:
        chosen[key] = campaign.character(key)
        chosen |= {follower.id: follower for follower in campaign.followers_of(key) if follower.status == "active"}
    return list(chosen.values())


def _pages(press: Press, job: PrintJob, characters: list[Character]) -> list[Page]:
    pages: list[Page] = []
    if job.what in ("all", "sheets"):
        pages += (page for who in characters if who.is_adventurer for page in adventurer_pages(press, who))
        pages += follower_pages(press, [who for who in characters if not who.is_adventurer])
    if job.what in ("all", "cards"):
        carried = [item for who in characters for item in press.campaign.within(who.id)]
        pages += card_pages(press, carried + (press.campaign.within(None, GROUND) if job.characters is None else []))
    return pages


def _why_empty(campaign: Campaign, job: PrintJob, characters: list[Character]) -> str:
    if characters:
        return "There are no tiles to print. Add an item first, or print the sheets."
    if job.characters is not None:
        return "Nobody is chosen. Choose a character to print."
    if campaign.adventurers:
        return "Every adventurer is retired or dead. Choose one by name, or roll a new one."
    return "There is nothing to print yet. Roll an adventurer first."
