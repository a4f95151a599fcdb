"""Reading a file to import. Its content says what it is, never its name."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from crowns_desktop.exchange import json_text, read_campaign, read_csv, read_studio
from crowns_desktop.exchange.incoming import Incoming, Pending, naming
from crowns_desktop.exchange.limits import MAX_CSV_BYTES, MAX_JSON_BYTES, MEGABYTE, at_most
from crowns_desktop.files import SQLITE_HEADER
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import MAX_AMOUNT
from crowns_desktop.rules.system import RuleSystem

# The more there are to choose from, the more often a short file is taken for the wrong one.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1250", "cp1251"]
_JSON = re.compile(rb'[\xef\xbb\xbf\xff\xfe\0\s]*(\{|\[[\0\s]*[\[\]{"])')
_WORKBOOK = "It is a workbook or an archive. In the spreadsheet, save it as CSV."
_OTHER_FILES = {
    SQLITE_HEADER: "It is a campaign or another database. Open it, or export it and import the export.",
    b"PK\x03\x04": _WORKBOOK,
    b"\xd0\xcf\x11\xe0": _WORKBOOK,
}


def read(path: Path, system: RuleSystem) -> Incoming:
    return begin(path)(system)


def begin(path: Path) -> Pending:
    """Read as far as is possible with no campaign, so that most refusals need not wait for one to open."""
    name = path.name.encode(errors="replace").decode()
    with naming(failure := f"Could not import {name or path}"):
        try:
            if path.exists() and not path.is_file():
                raise Refusal(f"It is {'a folder' if path.is_dir() else 'not an ordinary file'}.")
            with path.open("rb") as file:
                content = file.read(MAX_JSON_BYTES + 1)
        except OSError as error:
            raise Refusal(f"{error.strerror or error}.") from error
        pending = begin_bytes(content)

    def finish(system: RuleSystem) -> Incoming:
        with naming(failure):
            return replace(pending(system), file_name=name)

    return finish


def begin_bytes(content: bytes) -> Pending:
    if not content.strip():
        raise Refusal("It is empty.")
    for start, cause in _OTHER_FILES.items():
        if content.startswith(start):
            raise Refusal(cause)
    is_json = _JSON.match(content[:4096])
    at_most((MAX_JSON_BYTES if is_json else MAX_CSV_BYTES) // MEGABYTE, -(-len(content) // MEGABYTE), "MB")
    if is_json:
        with _uncollected():
            incoming = _read_json(content)
        return lambda system: incoming
    return _read_table(content)


@contextmanager
def _uncollected() -> Iterator[None]:
    """The garbage collector would look through a large document again and again while it is built."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def _read_table(content: bytes) -> Pending:
    import charset_normalizer

    readings = charset_normalizer.from_bytes(content, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False)
    # Names in several languages can score better as a code page than as the UTF-8 that they are.
    text = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    if text is None:
        raise Refusal("It is not text. In the spreadsheet, save it as CSV in UTF-8.")
    guess = f"It was read as Windows code page {text.encoding[2:]}. If letters look wrong, save it as CSV in UTF-8."
    return read_csv.read(str(text), guess if text.encoding[:2] == "cp" else "")


def _read_json(content: bytes) -> Incoming:
    document = json_text.parse(content)
    ours = isinstance(document, dict) and "format" in document
    json_text.check(document, MAX_AMOUNT if ours else float("inf"))
    if isinstance(document, list):
        return read_studio.read({"items": document})
    if ours:
        return read_campaign.read(document)
    if "items" in document:
        return read_studio.read(document)
    raise Refusal("It has neither the “format” of a Crowns Desktop export nor the “items” of Item Card Studio.")
