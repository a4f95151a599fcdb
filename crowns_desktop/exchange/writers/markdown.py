"""Users' text as Markdown that reads as they typed it."""

import re
from collections.abc import Iterator
from itertools import groupby

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|(?<=^\d\d\d)[.)]")


def inline(text: str) -> str:
    """A user's text on one line, with nothing in it read as markup."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def paragraphs(text: str) -> Iterator[str]:
    for filled, lines in groupby(map(inline, text.splitlines()), bool):
        if filled:
            yield "  \n".join(lines)
