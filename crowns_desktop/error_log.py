"""The log of unexpected errors."""

import logging
import platform
import traceback
from contextlib import closing
from datetime import datetime
from logging.handlers import RotatingFileHandler

from crowns_desktop import __version__
from crowns_desktop.files import data_folder

MAX_BYTES = 500_000
"""Of the log, and of the one older part that is kept."""
_MAX_DETAILS = 20_000


class _Handler(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """Logging would print a traceback and carry on."""
        raise


def details(error: BaseException) -> str:
    trace = "".join(traceback.format_exception(error)).encode(errors="replace").decode()
    if len(trace) > _MAX_DETAILS:
        trace = f"{trace[: _MAX_DETAILS // 2]}\n…\n{trace[-_MAX_DETAILS // 2 :]}"
    about = f"Crowns Desktop {__version__}, Python {platform.python_version()}, {platform.platform()}"
    return f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z} {about}\n{trace}"


def record(error: BaseException) -> str:
    """Log the error, and say in a sentence where."""
    path = data_folder() / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(_Handler(path, maxBytes=MAX_BYTES, backupCount=1, encoding="utf-8")) as log:
            log.emit(logging.makeLogRecord({"msg": details(error)}))
    except OSError as cause:
        return f"The details could not be written to {path}: {cause.strerror}."
    return f"The details are in {path}"
