"""Writing users' files so that a failure leaves the old one whole."""

import os
import re
import shutil
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import platformdirs

from crowns_desktop.model.refusal import Refusal

SUFFIX = ".crowns"
SQLITE_HEADER = b"SQLite format 3\x00"
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)


def real_path(path: Path) -> Path:
    """Unlike `Path.resolve`, it raises nothing at a link that goes round in a circle."""
    return Path(os.path.realpath(path))


def free_path(folder: Path, stem: str, suffix: str) -> Path:
    """That name, or with the first number that makes it a new one."""
    paths = (folder / f"{stem}{f' {number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yield a scratch path beside `target`, and move it into place only if the block succeeds."""
    real = real_path(target)
    scratch = real.parent / f".{uuid.uuid4().hex}.part"
    try:
        if real.exists() and not real.is_file():
            raise Refusal(f"Could not write {target}: it is {'a folder' if real.is_dir() else 'not an ordinary file'}.")
        scratch.touch(exist_ok=False)
        try:
            yield scratch
            with scratch.open("r+b") as written:
                os.fsync(written.fileno())
            with suppress(OSError):  # there may be no older file, and some drives have no modes
                shutil.copymode(real, scratch)
            scratch.replace(real)
            _sync_folder(real.parent)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(f"Could not write {target}: {error.strerror or error}.") from error


def _sync_folder(folder: Path) -> None:
    """Make a renaming durable. Windows and some network drives cannot, and need not."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def data_folder() -> Path:
    """Where backups and the error log go."""
    return Path(os.environ.get("CROWNS_DATA") or platformdirs.user_data_path("crowns-desktop", False))


def write_output(target: Path, content: bytes | Iterable[bytes]) -> None:
    """Write a PDF or an export, whole or piece by piece. A slip in the file name must not replace a campaign."""
    with replacing(target) as scratch:
        if is_database(target) or (target.suffix == SUFFIX and target.exists()):
            raise Refusal(f"{target} is a campaign or another database. Choose a different file name.")
        with scratch.open("wb") as file:
            file.writelines([content] if isinstance(content, bytes) else content)


def is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(SQLITE_HEADER)) == SQLITE_HEADER


def safe_stem(name: str, otherwise: str = "Campaign") -> str:
    """A user's text as a file name that every desktop accepts."""
    stem = re.sub(r'[\\/:*?"<>|\x00-\x1f\ud800-\udfff]', " ", name).strip(". ")[:60].strip(". ") or otherwise
    return f"_{stem}" if _WINDOWS_DEVICE.match(stem) else stem
