"""Everything that could stand between a campaign file and play, down to a value that only the rules would trip on."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from crowns_desktop.model.refusal import Refusal
from crowns_desktop.rules import library
from crowns_desktop.session import Session
from crowns_desktop.storage.campaign_file import CampaignFile
from crowns_desktop.storage.trouble import FULL, Fault, Trouble, decoding, explained

_ROOM_TO_PLAY = 256 * 1024


def examine(session: Session) -> None:
    """Refuse with the first trouble found in a campaign that is open for reading. The file is not changed."""
    path, campaign = session.file.path, session.campaign
    session.file.verify(with_history=True)
    portraits = (character.portrait for character in campaign.characters.values())
    cards = (*campaign.items.values(), *library.cards(campaign))
    for digest in filter(None, {*portraits, *(card.picture for card in cards)}):
        session.file.image(digest)
    _prove(session)
    with explained(f"{path} is whole, but cannot be played", afresh=True):
        if shutil.disk_usage(path.resolve().parent).free < _ROOM_TO_PLAY:
            raise Fault(FULL)
        CampaignFile.open(path).close()


def _prove(session: Session) -> None:
    """Refuse unless everything can be shown. The cause is logged, in case the fault is the app's."""
    try:
        with explained(f"Could not read {session.file.path}"), decoding():
            _show_everything(session)
    except Trouble as found:
        from crowns_desktop import error_log

        error_log.record(found.__context__ or found)
        raise


def _show_everything(session: Session) -> None:
    campaign, system = session.campaign, session.system
    system.clock(campaign)
    system.reference(campaign)
    for item in campaign.items.values():
        system.face(item)
        system.contents(campaign, item)
    for character in campaign.characters.values():
        _ = system.sheet(campaign, character).health
    for screen in system.screens:
        for tab in system.page(campaign, screen).tabs[1:]:
            system.page(campaign, screen, tab)


@contextmanager
def blaming_damage(session: Session) -> Iterator[None]:
    """An unexpected error in the block becomes a refusal, if the campaign then turns out to be damaged."""
    try:
        yield
    except Refusal:
        raise
    except Exception:
        session.file.verify()
        _prove(session)
        raise


def open_to_play(path: Path) -> Session:
    """The window shows the whole party at once, so a sheet that cannot be made is met before the window is built."""
    with ExitStack() as failing:
        session = failing.enter_context(Session.open(path))
        with blaming_damage(session):
            for member in session.campaign.party():
                _ = session.system.sheet(session.campaign, member).health
        failing.pop_all()
    return session
