"""The manual's pages, its contents, and a search through them."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from crowns_ui.app.help.manual.document import Section, blocks, links, parse, sections

CONTENTS = "README.md"


@dataclass(frozen=True)
class Entry:
    """A line of the contents, or of a search's results. One with no link heads a group."""

    title: str
    link: str = ""


class Book:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.pages = {path.name: path.read_text(encoding="utf-8") for path in folder.glob("*.md")}

    @cached_property
    def contents(self) -> list[Entry]:
        """The contents page's subheadings, and the links in the lists under them."""
        entries, document = [Entry("Contents", CONTENTS)], parse(self.pages.get(CONTENTS, ""))
        for block in blocks(document):
            if block.blockFormat().headingLevel() > 1:
                entries.append(Entry(block.text()))
            elif block.textList():
                entries.extend(Entry(title, page) for title, page in links(block))
        return entries

    @cached_property
    def _sections(self) -> dict[str, list[Section]]:
        return {name: sections(parse(markdown)) for name, markdown in self.pages.items()}

    def search(self, words: list[str]) -> list[Entry]:
        """The sections that have every word, under their pages. Pages with the words in a heading come first."""

        def has_all(text: str) -> bool:
            return all(word.casefold() in text.casefold() for word in words)

        groups = []
        for page in self.contents[1:]:
            parts = self._sections.get(page.link, [])
            hits = [Entry(one.heading, f"{page.link}#{one.anchor}") for one in parts if has_all(one.text)]
            if hits:
                groups.append([Entry(page.title), *hits])
        groups.sort(key=lambda group: not any(has_all(entry.title) for entry in group))
        return [entry for group in groups for entry in group]
