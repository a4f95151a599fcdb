"""The manual's pages, its contents, and a search through them."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from crowns_desktop.engine.content.search import Searchable, words_of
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
    def sections(self) -> list[tuple[Entry, Section]]:
        """Each with its page, in the order of the contents."""
        listed = (page for page in self.contents[1:] if page.link in self.pages)
        return [(page, one) for page in listed for one in sections(parse(self.pages[page.link]))]

    @cached_property
    def _searchable(self) -> Searchable[tuple[Entry, Section]]:
        return Searchable(self.sections, lambda one: (one[1].heading, one[1].text))

    def search(self, words: list[str]) -> list[Entry]:
        """The sections that have every word, under their pages. The best match comes first."""
        groups: dict[Entry, list[Entry]] = {}
        for page, one in self._searchable.find(" ".join(words)):
            groups.setdefault(page, [Entry(page.title)]).append(Entry(one.heading, f"{page.link}#{one.anchor}"))
        return [entry for group in groups.values() for entry in group]

    def as_spelt(self, words: list[str]) -> list[str]:
        """The words, and what the manual has in place of any that it lacks."""
        return [*words, *(other for word in words_of(" ".join(words)) for other in self._searchable.meant(word))]
