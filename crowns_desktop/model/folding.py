"""Text without its case and accents, for searching it and for putting names in order."""

import re
import unicodedata
from functools import lru_cache

from anyascii import anyascii

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_NUMBER = re.compile(r"\d+")
_DIGITS = 12


def _plain(found: re.Match[str]) -> str:
    """Other scripts keep their letters, and so their own order."""
    letter = found[0]
    if unicodedata.combining(letter):
        return ""
    return anyascii(letter).lower() if unicodedata.name(letter, "").startswith("LATIN") else letter


def folded(text: str) -> str:
    """`luk` for `Łuk`, and `travelers` for `Traveler’s`."""
    return _NOT_ASCII.sub(_plain, unicodedata.normalize("NFKD", text).casefold().replace("'", "").replace("’", ""))


@lru_cache(maxsize=8192)
def alphabetical(name: str) -> tuple[str, str]:
    """A key that sorts Épée among the E’s, and Wolf 2 before Wolf 10, on every desktop alike."""
    return _NUMBER.sub(lambda found: found[0].zfill(_DIGITS), folded(name)), name
