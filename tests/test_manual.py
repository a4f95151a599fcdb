"""The manual hangs together, in a checkout and once installed."""

import re
from pathlib import Path

import pytest

import crowns_resources
from crowns_ui.app.help.manual.book import Book, Entry
from crowns_ui.app.help.manual.document import Section, headings, parse, sections

ROOT = Path(__file__).resolve().parent.parent
MANUAL = ROOT / "docs" / "manual"
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]

pytestmark = pytest.mark.usefixtures("qapp")


def links(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    return re.findall(r"\]\(([^)]+)\)", prose)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_anchor_and_picture_resolves(page):
    for link in links(page):
        if link.startswith("https://") and not link.endswith(".png"):
            continue
        name, _, anchor = link.partition("#")
        target = (page.parent / name).resolve() if name else page
        assert target.is_file(), link
        if page.parent == MANUAL:
            assert target.is_relative_to(MANUAL), f"{link} is not installed with the manual"
        assert not anchor or anchor in headings(parse(target.read_text(encoding="utf-8"))), link


def test_every_page_is_in_the_contents_once():
    book = Book(MANUAL)
    assert sorted(entry.link for entry in book.contents if entry.link) == sorted(book.pages)


def test_every_picture_is_used_and_together_they_are_small():
    pictures = list((MANUAL / "images").iterdir())
    assert set(pictures) <= {page.parent / link for page in PAGES for link in links(page)}
    assert sum(picture.stat().st_size for picture in pictures) < 2_500_000


def test_anchors_are_named_as_on_github():
    page = parse("# The players' window\n## Rests, time\n## crowns-desktop\n## Limits\n## Limits\n")
    assert list(headings(page)) == ["the-players-window", "rests-time", "crowns-desktop", "limits", "limits-1"]


def test_a_section_has_the_words_that_a_reader_sees():
    page = parse("# A `b`\n\n```sh\n# a comment\n```\n\n## [C](c.md)\n\n**Carry\non**, 2 * 3\n")
    assert sections(page) == [Section("A b", "a-b", "A b\n# a comment"), Section("C", "c", "C\nCarry on, 2 * 3")]


def test_a_search_looks_in_tables_and_not_in_a_links_target(tmp_path):
    (tmp_path / "README.md").write_text("# Contents\n\n[Not listed](b.md)\n\n## Group\n\n- [Page](a.md): about\n")
    (tmp_path / "a.md").write_text("# Page\n\n[Words](hidden.md)\n\n## Table\n\n| Head |\n|---|\n| Cell |\n")
    book = Book(tmp_path)
    assert book.contents == [Entry("Contents", "README.md"), Entry("Group"), Entry("Page", "a.md")]
    assert book.search(["cell", "HEAD"]) == [Entry("Page"), Entry("Table", "a.md#table")]
    assert book.search(["hidden"]) == []


def test_an_installed_manual_comes_before_the_checkouts(tmp_path, monkeypatch):
    assert crowns_resources.manual_folder().resolve() == MANUAL
    (tmp_path / "manual").mkdir()
    monkeypatch.setattr(crowns_resources, "_ROOT", tmp_path)
    assert crowns_resources.manual_folder() == tmp_path / "manual"
