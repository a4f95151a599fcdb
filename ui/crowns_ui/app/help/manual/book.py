"""The manual's Markdown: its contents, its headings, and a search through them."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

CONTENTS = "README.md"
_LINK = re.compile(r"!?\[([^\]]*)\]\([^)]*\)")
_LISTED = re.compile(r"^## (.+)$|^\| \[([^\]]+)\]\(([\w-]+\.md)\)", re.MULTILINE)
_FENCED_OR_HEADING = re.compile(r"^```.*?^```|^#+ ([^\n]+)$", re.MULTILINE | re.DOTALL)


def _plain(markdown: str) -> str:
    return re.sub(r"[*`]", "", _LINK.sub(r"\1", markdown))


def anchors(headings: list[str]) -> list[str]:
    """As GitHub names them, so that one link works there and here."""
    names = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
    return [f"{name}-{seen}" if (seen := names[:at].count(name)) else name for at, name in enumerate(names)]


@dataclass(frozen=True)
class Entry:
    """A line of the contents, or of a search's results. One with no link heads a group."""

    title: str
    link: str = ""


@dataclass(frozen=True)
class Section:
    heading: str
    anchor: str
    text: str


def sections(markdown: str) -> list[Section]:
    found = [match for match in _FENCED_OR_HEADING.finditer(markdown) if match[1]]
    headings = [_plain(match[1]) for match in found]
    ends = [*(match.start() for match in found), len(markdown)][1:]
    return [
        Section(heading, anchor, _plain(markdown[match.end() : end]))
        for match, heading, anchor, end in zip(found, headings, anchors(headings), ends, strict=True)
    ]


class Book:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.pages = {path.name: path.read_text(encoding="utf-8") for path in folder.glob("*.md")}

    @cached_property
    def contents(self) -> list[Entry]:
        listed = _LISTED.findall(self.pages.get(CONTENTS, ""))
        return [Entry("Contents", CONTENTS), *(Entry(group or title, page) for group, title, page in listed)]

    def search(self, words: list[str]) -> list[Entry]:
        """The sections that have every word, under their pages. Pages with the words in a heading come first."""

        def has_all(text: str) -> bool:
            return all(word.casefold() in text.casefold() for word in words)

        groups = []
        for page in self.contents[1:]:
            parts = sections(self.pages.get(page.link, ""))
            hits = [Entry(one.heading, f"{page.link}#{one.anchor}") for one in parts if has_all(one.heading + one.text)]
            if hits:
                groups.append([Entry(page.title), *hits])
        groups.sort(key=lambda group: not any(has_all(entry.title) for entry in group))
        return [entry for group in groups for entry in group]
