"""From starting a process to a first window on screen, and to a painted sheet."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

_ROUNDS = 9
_WATCH = """
def watch(app, awaited):
    import os
    from PySide6.QtCore import QEvent, QObject, QTimer

    def report():
        for _ in range(5):
            app.processEvents()
        print(int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) / 1024, flush=True)
        os._exit(0)

    def look():
        if any(widget.isVisible() and type(widget).__name__ == awaited for widget in app.allWidgets()):
            timer.stop()
            report()

    class FirstPaint(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                app.removeEventFilter(self)
                print("window", flush=True)
                timer.start()
            return False

    timer = QTimer(app, interval=1, timeout=look)
    app.installEventFilter(FirstPaint(app))
    QTimer.singleShot(60_000, lambda: os._exit(1))
"""
BASELINE = f"""{_WATCH}
import sqlmodel
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
watch(app, "QMainWindow")
window = QMainWindow()
window.resize(1366, 820)
window.show()
app.exec()
"""
_APP = f"""{_WATCH}
import sys
from crowns_ui.app import launch
start_qt = launch._start_qt
def start_and_watch():
    app = start_qt()
    watch(app, "SheetPage")
    return app
launch._start_qt = start_and_watch
launch.main(sys.argv[1:])
"""


class Launch(NamedTuple):
    window: float
    """Seconds until any window is painted."""
    ready: float
    memory: float
    """The peak, in MiB."""


def _once(campaign: Path | None, folder: Path) -> Launch:
    command = [sys.executable, "-c", *([_APP, str(campaign)] if campaign else [BASELINE])]
    environment = {**os.environ, "XDG_CONFIG_HOME": str(folder)}
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as child:
        said = [(time.perf_counter() - began, line) for line in child.stdout or ()]
    if len(said) != 2:
        raise SystemExit(f"No sheet was shown for {campaign}.")
    (window, _), (ready, peak) = said
    return Launch(window, ready, float(peak))


def measure(campaigns: Mapping[str, Path | None], folder: Path) -> dict[str, Launch]:
    """The medians. The kinds take turns, after one launch each that fills the caches."""
    rounds = [{name: _once(path, folder) for name, path in campaigns.items()} for _ in range(_ROUNDS + 1)][1:]
    return {
        name: Launch(*map(statistics.median, zip(*(one[name] for one in rounds), strict=True))) for name in campaigns
    }
