"""Prints, exports and imports a campaign in the window, and writes the longest hold on it in each deed, as JSON."""

import json
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from types import TracebackType
from unittest.mock import patch

from hand import Hand, settle, shown
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea

from crowns_ui import theme
from crowns_ui.app.safety import overrides
from crowns_ui.controller import tasks
from crowns_ui.screens.exchange import exports

_QUIET_TICKS = 50
"""A deed is over when no task has run for this many ticks, since one task may start the next."""
_SCREEN = "crowns_ui.screens.printing.screen"


def longest_hold(deed: Callable[[], object]) -> float:
    """The longest gap between the ticks of a 1 ms timer on the window's thread, until the deed's tasks are over.

    A gap counts for no more than the processor time that all threads spent in it, which leaves out other programs.
    """
    loop, timer = QEventLoop(), QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    longest, quiet, last = 0.0, 0, (time.perf_counter(), time.process_time())

    def tick() -> None:
        nonlocal longest, quiet, last
        now = time.perf_counter(), time.process_time()
        longest, last = max(longest, min(now[0] - last[0], now[1] - last[1])), now
        quiet = 0 if tasks.running() else quiet + 1
        if quiet > _QUIET_TICKS:
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    QTimer.singleShot(0, deed)
    loop.exec()
    timer.stop()
    return longest


def _pressing(hand: Hand, text: str) -> Callable[[], None]:
    buttons = shown(QAbstractButton, hand.window.workspace)
    return next(button for button in reversed(buttons) if button.text() == text and button.isEnabled()).click


def _print(hand: Hand, folder: Path) -> dict[str, float]:
    """The desktop's dialogs are answered for the user. The printer is a file, at the finest resolution that is sent."""
    holds = {"open Print": longest_hold(hand.window.workspace.show_print)}
    holds["change a choice"] = longest_hold(_pressing(hand, "Colour"))
    bars = [area.verticalScrollBar() for area in shown(QScrollArea, hand.window.workspace.print_screen)]
    pages = max(bars, key=lambda bar: bar.maximum())
    holds["scroll the preview"] = longest_hold(lambda: pages.setValue(pages.maximum() // 2))
    with patch(f"{_SCREEN}.ask_save_path", return_value=folder / "saved.pdf"):
        holds["save the PDF"] = longest_hold(_pressing(hand, "Save PDF…"))
    longest_hold(lambda: hand.window.workspace.show_print(hand.controller.campaign.adventurers[0].id))
    with patch(f"{_SCREEN}.ask_printer", return_value=_printer(folder / "sent.pdf")):
        holds["send to a printer"] = longest_hold(_pressing(hand, "Send to printer…"))
    if not all((folder / name).stat().st_size for name in ("saved.pdf", "sent.pdf")):
        sys.exit("Nothing was printed.")
    return holds


def _printer(path: Path) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(path))
    return printer


def _export(hand: Hand, export: Path) -> dict[str, float]:
    with patch.object(exports, "ask_save_as", return_value=export):
        return {"the campaign": longest_hold(lambda: exports.campaign(hand.window.controller, hand.window))}


def _import(hand: Hand, export: Path) -> dict[str, float]:
    window, everyone = hand.window, len(hand.controller.campaign.characters)
    window.new_campaign("Imported", window.controller.system.id)
    settle()
    holds = {"preview": longest_hold(lambda: window.workspace.show_import(export))}
    holds["confirm"] = longest_hold(_pressing(hand, "Import"))
    if len(window.controller.campaign.characters) != everyone:
        sys.exit("The campaign was not imported.")
    return holds


def _give_up(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Qt carries on after an exception, and a deed that stopped half way would seem quick."""
    sys.__excepthook__(kind, error, trace)
    os._exit(1)


def main(campaign: Path) -> None:
    # The computer's own print service is kept out of it.
    os.environ["CUPS_SERVER"] = str(campaign.parent / "no-cups")
    os.environ["DBUS_SYSTEM_BUS_ADDRESS"] = f"unix:path={campaign.parent / 'no-bus'}"
    overrides.guard()
    sys.excepthook = _give_up
    theme.follow_desktop(QApplication([]))
    hand = Hand(campaign, time.process_time)
    export = campaign.with_name("export.json")
    holds = {"print": _print(hand, campaign.parent), "export": _export(hand, export), "import": _import(hand, export)}
    print(json.dumps(holds))
    hand.window.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
