"""`crowns-desktop --self-test`: proof that an installed copy really works."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PySide6.QtWidgets import QApplication

from crowns_desktop.files import write_output
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.session import Session
from crowns_ui.creation import ways
from crowns_ui.preferences import Preferences
from crowns_ui.window import Window


def run() -> None:
    """Open the real window on a temporary campaign, roll a character and print. Refuses if any of it fails."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        os.environ["CROWNS_DATA"] = temporary
        window = Window(Preferences(folder, folder))
        window.new_campaign("Self-test")
        window.show()
        try:
            path = window.desk.session.file.path
            ways.roll(window.desk)
            QApplication.processEvents()
            window.workspace.show_print()
            QApplication.processEvents()
            write_output(folder / "sheet.pdf", window.workspace.print_screen.pdf or b"")
        finally:
            window.close()
        with Session.read(path) as reopened:
            names = [adventurer.name for adventurer in reopened.campaign.adventurers]
        pdf = (folder / "sheet.pdf").read_bytes()
    if not names:
        raise Refusal("The self-test failed: no adventurer was rolled and saved.")
    if not pdf or names[0] not in _first_page(pdf):
        raise Refusal("The self-test failed: the adventurer’s sheet was not printed.")
    print(f"The self-test passed: {names[0]} was rolled, saved and printed.")


def _first_page(pdf: bytes) -> str:
    with pypdfium2.PdfDocument(pdf) as document:
        return str(document[0].get_textpage().get_text_bounded())
