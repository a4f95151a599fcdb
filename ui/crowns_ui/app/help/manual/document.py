"""A page's Markdown as Qt reads it: its blocks, headings, sections and links."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtGui import QTextBlock, QTextDocument

_Feature = QTextDocument.MarkdownFeature


@dataclass(frozen=True)
class Section:
    heading: str
    anchor: str
    text: str
    """All its words, the heading's included."""


def load(document: QTextDocument, markdown: str) -> None:
    document.setMarkdown(markdown, _Feature.MarkdownDialectGitHub | _Feature.MarkdownNoHTML)


def parse(markdown: str) -> QTextDocument:
    load(document := QTextDocument(), markdown)
    return document


def blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def headings(document: QTextDocument) -> dict[str, QTextBlock]:
    """By anchor. Anchors are named as on GitHub, so that one link works there and here."""
    found: dict[str, QTextBlock] = {}
    seen: Counter[str] = Counter()
    for block in blocks(document):
        if block.blockFormat().headingLevel():
            name = re.sub(r"[^\w -]", "", block.text().lower()).replace(" ", "-")
            found[f"{name}-{seen[name]}" if seen[name] else name] = block
            seen[name] += 1
    return found


def sections(document: QTextDocument) -> list[Section]:
    found = []
    for anchor, heading in headings(document).items():
        lines, block = [heading.text()], heading.next()
        while block.isValid() and not block.blockFormat().headingLevel():
            lines.append(block.text())
            block = block.next()
        found.append(Section(heading.text(), anchor, "\n".join(lines)))
    return found


def links(block: QTextBlock) -> Iterator[tuple[str, str]]:
    """The words and the target of each."""
    words = block.text()
    for run in block.textFormats():
        if run.format.isAnchor():
            yield words[run.start : run.start + run.length], run.format.anchorHref()
