import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QDesktopServices, QKeySequence
from PySide6.QtTest import QTest

import crowns_resources
from crowns_ui import theme
from crowns_ui.app.help.manual.book import Book
from crowns_ui.app.help.manual.contents import Contents
from crowns_ui.app.help.manual.document import blocks, headings, parse
from crowns_ui.app.help.manual.reader import PageView
from crowns_ui.app.help.manual.typesetting import runs
from crowns_ui.app.help.manual.window import ManualWindow
from tests.ui.player import Player, settle


class Reader(Player):
    def __init__(self, player):
        player.keys(QKeySequence.StandardKey.HelpContents)
        (self.window,) = player.all(ManualWindow)
        assert QTest.qWaitForWindowActive(self.window)
        self.page, self.list = self.one(PageView), self.one(Contents)

    @property
    def title(self):
        return self.page.document().begin().text()

    @property
    def top_line(self):
        return self.page.cursorForPosition(QPoint(self.page.width() // 2, 20)).block().text()

    def listed(self):
        return [self.list.item(row).text() for row in range(self.list.count())]

    def turn_to(self, title):
        self.list.scrollToItem(line := self.list.item(self.listed().index(title)))
        self.click(self.list.viewport().mapTo(self.window, self.list.visualItemRect(line).center()))

    def runs(self):
        return [run for block in blocks(self.page.document()) for run in runs(block)]

    def follow(self, text):
        cursor = next(cursor for cursor, look in self.runs() if look.isAnchor() and cursor.selectedText() == text)
        cursor.setPosition(cursor.selectionStart() + 2)
        self.page.setTextCursor(cursor)
        self.click(self.page.viewport().mapTo(self.window, self.page.cursorRect(cursor).center()))


@pytest.fixture
def reader(newcomer):
    return Reader(newcomer)


def test_help_opens_one_manual_with_no_campaign_and_it_keeps_its_place(newcomer, reader):
    assert reader.title == "The Crowns Desktop manual"
    reader.turn_to("Magic")
    reader.keys("Esc")
    assert not reader.window.isVisible()
    newcomer.window.activateWindow()
    settle()
    assert Reader(newcomer).title == "Magic"


def test_a_link_goes_to_its_heading_and_back_returns_to_the_same_place(reader):
    reader.turn_to("Your first session")
    reader.follow("backs it up")
    assert (reader.title, reader.top_line) == ("Your data and backups", "Backups")
    assert reader.list.currentItem().text() == "Your data and backups"
    reader.press("‹ Back")
    assert reader.title == "Your first session" and reader.page.verticalScrollBar().value() > 500
    reader.turn_to("Your data and backups")
    reader.follow("data folder")
    assert (reader.title, reader.top_line) == ("Your data and backups", "Backups")


def test_a_search_lists_sections_and_marks_the_words(reader):
    reader.keys("Ctrl+F")
    reader.type("VORPAL elven")
    assert reader.listed() == ["Rulings", "Potions and magic items"]
    assert reader.top_line == "Potions and magic items"
    assert {mark.cursor.selectedText() for mark in reader.page.extraSelections()} == {"Vorpal", "elven"}
    reader.type(" zzz")
    assert reader.listed() == [] and "No section has all those words." in reader.words()
    reader.keys("Esc")
    assert "Inventory" in reader.listed() and not reader.page.extraSelections()


@pytest.mark.parametrize("width", [760, 1500])
def test_every_page_fits_the_width_and_has_the_headings_that_links_expect(reader, width):
    reader.window.resize(width, 700)
    book = Book(crowns_resources.manual_folder())
    for entry in filter(lambda entry: entry.link, book.contents):
        reader.turn_to(entry.title)
        assert reader.title == entry.title or entry.link == "README.md"
        assert list(headings(reader.page.document())) == list(headings(parse(book.pages[entry.link])))
        assert reader.page.horizontalScrollBar().maximum() == 0, entry.title
        assert all(look.toImageFormat().width() > 400 for _, look in reader.runs() if look.isImageFormat())


def test_a_table_after_a_listing_starts_with_its_own_heading(reader):
    reader.page.present("    crowns check\n\n| Option | Meaning |\n|---|---|\n| a | b |\n")
    (table,) = reader.page.document().rootFrame().childFrames()
    first = table.cellAt(0, 0).firstCursorPosition()
    assert first.block().text() == "Option" and first.charFormat().font().bold()


def test_an_open_page_follows_the_theme(reader, qapp):
    try:
        theme.wear(qapp, True)
        settle()
        assert {look.foreground().color().name() for _, look in reader.runs() if look.isAnchor()} == {
            theme.DARK["blood"]
        }
    finally:
        theme.wear(qapp, False)


def test_a_web_link_goes_to_the_browser_and_a_missing_page_says_so(newcomer, tmp_path, monkeypatch):
    (tmp_path / "README.md").write_text("# Here\n\n[The web](https://example.invalid/) and [a lost page](lost.md)")
    monkeypatch.setattr(crowns_resources, "manual_folder", lambda: tmp_path)
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toString()))
    reader = Reader(newcomer)
    reader.follow("The web")
    assert (reader.title, opened) == ("Here", ["https://example.invalid/"])
    reader.follow("a lost page")
    assert reader.title == "Not in this manual"
