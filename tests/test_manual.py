"""The manual hangs together, in a checkout and once installed."""

import re
from pathlib import Path

import pytest

import crowns_resources
from crowns_ui.app.help.manual.book import Book, anchors, sections

ROOT = Path(__file__).resolve().parent.parent
MANUAL = ROOT / "docs" / "manual"
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]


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
        assert not anchor or anchor in [one.anchor for one in sections(target.read_text(encoding="utf-8"))], link


def test_every_page_is_in_the_contents_once():
    book = Book(MANUAL)
    assert sorted(entry.link for entry in book.contents if entry.link) == sorted(book.pages)


def test_every_picture_is_used_and_together_they_are_small():
    pictures = list((MANUAL / "images").iterdir())
    assert set(pictures) <= {page.parent / link for page in PAGES for link in links(page)}
    assert sum(picture.stat().st_size for picture in pictures) < 2_500_000


def test_anchors_are_named_as_on_github():
    headings = ["The players' window", "Rests, time", "crowns-desktop", "Limits", "Limits"]
    assert anchors(headings) == ["the-players-window", "rests-time", "crowns-desktop", "limits", "limits-1"]
    assert [one.heading for one in sections("# A `b`\n\n```sh\n# a comment\n```\n\n## [C](c.md)\n")] == ["A b", "C"]


def test_an_installed_manual_comes_before_the_checkouts(tmp_path, monkeypatch):
    assert crowns_resources.manual_folder().resolve() == MANUAL
    (tmp_path / "manual").mkdir()
    monkeypatch.setattr(crowns_resources, "_ROOT", tmp_path)
    assert crowns_resources.manual_folder() == tmp_path / "manual"
