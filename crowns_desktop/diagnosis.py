"""Everything that could stand between a campaign file and play, down to a value that only the rules would trip on."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from crowns_desktop.files import real_path
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.damage import Damage
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.session import Session
from crowns_desktop.storage.database.lock import Lock, require_writable
from crowns_desktop.storage.errors import FULL, ProblemFound, StorageError, damaged_in, storage_errors
from crowns_desktop.storage.integrity import examine, require_playable
from crowns_desktop.systems.validation import invalid_records

_ROOM_TO_PLAY = 256 * 1024


def check(path: Path) -> Campaign:
    """Refuse unless the campaign is sound, and could be opened for play now. The file is not changed."""
    found = examine(path)
    if found.damage:
        raise StorageError(f"Could not read all of {path}", damaged_in(found.damage))
    with storage_errors(f"{path} is whole, but cannot be played", afresh=True):
        if shutil.disk_usage(real_path(path).parent).free < _ROOM_TO_PLAY:
            raise ProblemFound(FULL)
        require_writable(path)
        Lock(path).release()
    return found.campaign


def require_usable(session: Session) -> None:
    """Refuse if the campaign holds anything that the rules can make nothing of."""
    if invalid := invalid_records(session.campaign):
        raise StorageError(f"Could not read all of {session.file.path}", damaged_in(Damage(records=invalid)))


@contextmanager
def blaming_damage(session: Session) -> Iterator[None]:
    """An unexpected error in the block becomes a refusal, if the campaign then turns out to be damaged."""
    try:
        yield
    except Refusal:
        raise
    except Exception:
        session.file.verify()
        require_usable(session)
        raise


def open_to_play(path: Path) -> Session:
    """The window shows the whole party at once, so a sheet that cannot be made is met before the window is built."""
    with ExitStack() as failing:
        session = failing.enter_context(Session.open(path))
        with storage_errors(f"Could not open {path}"):
            require_playable(session.campaign)
        failing.pop_all()
    return session
