"""The values in a PDF's form."""

import io
import logging
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Any, BinaryIO

from pypdf import PdfReader
from pypdf.errors import DependencyError
from pypdf.generic import DictionaryObject, StreamObject, create_string_object

from crowns_desktop.exchange import limits
from crowns_desktop.exchange.parsed_file import READING
from crowns_desktop.exchange.sheet_form import TICKED
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.progress import tracked

# pypdf logs each flaw that it mends, which would go to standard error.
logging.getLogger("pypdf").addHandler(logging.NullHandler())
logging.getLogger("pypdf").propagate = False

_TAIL = 2048
_DEEPEST = 16
_DAMAGED = "It is a PDF that is damaged or cut short. Save or send it again."
_ENCRYPTED = "It is an encrypted PDF. Save it again without a password."


def read(file: BinaryIO) -> dict[str, list[str]]:
    """By each field's full name, its value in each place where a page shows it.

    The pages are asked, not the form's own list, which some PDF readers leave as it was before the filling.
    """
    file.seek(0)
    content = file.read()
    # Saving often only adds to a PDF, so one that is cut short could pass for the unfilled sheet.
    if not content[-_TAIL:].rstrip(b"\0\t\n\f\r ").endswith(b"%%EOF"):
        raise Refusal(_DAMAGED)
    try:
        return _values(PdfReader(io.BytesIO(content)))
    except Refusal:
        raise
    except DependencyError as error:  # it lacks the cipher
        raise Refusal(_ENCRYPTED) from error
    except Exception as error:  # besides its own errors, pypdf lets any of Python's out of a damaged file
        raise Refusal(_DAMAGED) from error


def _values(pdf: PdfReader) -> dict[str, list[str]]:
    if pdf.is_encrypted:
        raise Refusal(_ENCRYPTED)
    limits.at_most(limits.MAX_PDF_PAGES, len(pdf.pages), "pages")
    annotations = [one for page in pdf.pages for one in page.annotations or ()]
    limits.at_most(limits.MAX_PDF_FIELDS, len(annotations), "fields and comments")
    values = defaultdict(list)
    for annotation in tracked(annotations, READING):
        widget = annotation.get_object()
        if isinstance(widget, DictionaryObject) and widget.get("/Subtype") == "/Widget":
            line = list(islice(_ancestry(widget), _DEEPEST))
            name = ".".join(str(one["/T"]) for one in reversed(line) if "/T" in one)
            values[name].append(_value(line))
    return dict(values)


def _ancestry(field: Any) -> Iterator[DictionaryObject]:
    while isinstance(field, DictionaryObject):
        yield field
        field = field["/Parent"] if "/Parent" in field else None  # noqa: SIM401, as `get` follows no reference


def _value(line: list[DictionaryObject]) -> str:
    kind, value = (next((one[key] for one in line if key in one), None) for key in ("/FT", "/V"))
    if str(kind) == "/Btn":
        state = str(line[0].get("/AS", "") if value is None else value)
        return "" if state.lstrip("/") in ("", "Off") else TICKED
    if isinstance(value, StreamObject):
        value = create_string_object(value.get_data())
    if isinstance(value, bytes):
        value = value.decode(errors="replace")
    text = str(value) if isinstance(value, str | int | float) else ""
    if (raw := getattr(value, "original_bytes", b"")).startswith(b"\xef\xbb\xbf"):  # PDF 2.0 allows UTF-8
        text = raw.decode("utf-8-sig", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
