"""What to print, and on which paper."""

import locale
import os
from dataclasses import dataclass
from typing import Literal, get_args

What = Literal["all", "sheets", "cards"]
Paper = Literal["a4", "letter"]
WHATS: tuple[What, ...] = get_args(What)
PAPERS: dict[Paper, tuple[float, float]] = {"a4": (210 / 25.4 * 72, 297 / 25.4 * 72), "letter": (612, 792)}

_LETTER_COUNTRIES = {"US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "PR", "SV", "NI", "BZ"}


@dataclass(frozen=True)
class PrintJob:
    what: What = "all"
    paper: Paper = "a4"
    characters: tuple[str, ...] | None = None
    """These characters and their followers; None is the active party and the ground."""


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    warnings: tuple[str, ...] = ()


def usual_paper(locale_name: str | None = None) -> Paper:
    """The paper of the country in a locale such as `en_US.UTF-8`; by default, the user's own."""
    name = locale_name or os.environ.get("LC_ALL") or os.environ.get("LC_PAPER") or os.environ.get("LANG")
    country = (name or locale.getlocale()[0] or "").partition("_")[2][:2]
    return "letter" if country in _LETTER_COUNTRIES else "a4"
