"""What a fillable PDF carries in its hidden fields: an adventurer as printed, and what each visible field stands for.

It is all in fields, since some PDF readers drop attachments when they save.
"""

import base64
import re
import zlib
from collections.abc import Mapping
from itertools import count, takewhile
from typing import Literal

from pydantic import ValidationError

from crowns_desktop.exchange import limits
from crowns_desktop.model.item import Place
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import Value

TICKED = "Yes"
"""The value of a ticked box. An unticked one is read as empty."""
HIDDEN = re.compile(r"(.+\.printed)\.\d+")
_PIECE = 30_000
"""Older PDF readers cut a string at 32,767 bytes."""
_DAMAGED = "Its hidden fields, which say what was printed, are damaged. Fill in a fresh copy, or type the changes in."


class SheetField(Value):
    kind: Literal["stat", "xp", "notes", "counter", "dot", "struck", "slot"]
    who: str
    label: str
    printed: str = ""
    key: str = ""
    """Of the stat or the counter, or the tile's id."""
    slot: Place | None = None


class PrintedCompany(Value):
    """An adventurer and their followers."""

    format: Literal[1] = 1
    export: str
    fields: dict[str, SheetField]


def to_hidden_fields(prefix: str, company: PrintedCompany) -> dict[str, str]:
    packed = base64.b64encode(zlib.compress(company.model_dump_json().encode())).decode()
    starts = range(0, len(packed), _PIECE)
    return {f"{prefix}.printed.{number}": packed[at : at + _PIECE] for number, at in enumerate(starts, 1)}


def from_hidden_fields(values: Mapping[str, str]) -> list[PrintedCompany]:
    companies, room = [], limits.MAX_PDF_UNPACKED
    for stem in dict.fromkeys(found[1] for name in values if (found := HIDDEN.fullmatch(name))):
        names = takewhile(values.__contains__, (f"{stem}.{number}" for number in count(1)))
        unpacker = zlib.decompressobj()
        try:
            text = unpacker.decompress(base64.b64decode("".join(values[name] for name in names)), room + 1)
        except (ValueError, zlib.error) as error:
            raise Refusal(_DAMAGED) from error
        room -= len(text)
        limits.check_size(limits.MAX_PDF_UNPACKED, limits.MAX_PDF_UNPACKED - room)
        if not unpacker.eof:
            raise Refusal(_DAMAGED)
        companies.append(_company(text))
    return companies


def _company(text: bytes) -> PrintedCompany:
    try:
        return PrintedCompany.model_validate_json(text)
    except ValidationError as error:
        if any(one["loc"] == ("format",) for one in error.errors()):
            raise Refusal("A newer Crowns Desktop printed it. Update the app to import it.") from error
        raise Refusal(_DAMAGED) from error
