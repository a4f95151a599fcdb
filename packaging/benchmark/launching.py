"""From starting a process to its window having been painted."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Mapping
from pathlib import Path

_ROUNDS = 9
_REPORT = """
def report():
    import os
    from PySide6.QtWidgets import QApplication
    while not any(window.isExposed() for window in QApplication.topLevelWindows()):
        QApplication.processEvents()
    for _ in range(5):
        QApplication.processEvents()
    peak = int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) / 1024
    sheets = sum(widget.isVisible() and type(widget).__name__ == "SheetPage" for widget in QApplication.allWidgets())
    print(peak, sheets, flush=True)
    os._exit(0)
"""
BASELINE = f"""{_REPORT}
import sqlmodel
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1366, 820)
window.show()
QTimer.singleShot(0, report)
app.exec()
"""
_APP = f"""{_REPORT}
import sys
from crowns_ui.app import launch
start_qt = launch._start_qt
def start_and_watch():
    app = start_qt()
    from PySide6.QtCore import QTimer
    QTimer.singleShot(0, report)
    return app
launch._start_qt = start_and_watch
launch.main(sys.argv[1:])
"""


def _once(campaign: Path | None, folder: Path) -> tuple[float, float]:
    command = [sys.executable, "-c", *([_APP, str(campaign)] if campaign else [BASELINE])]
    environment = {**os.environ, "XDG_CONFIG_HOME": str(folder)}
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as child:
        peak, sheets = (child.stdout.readline() if child.stdout else "").split()
        took = time.perf_counter() - began
    if int(sheets) != bool(campaign):
        raise SystemExit(f"No sheet was shown for {campaign}.")
    return took, float(peak)


def measure(campaigns: Mapping[str, Path | None], folder: Path) -> dict[str, tuple[float, float]]:
    """Median seconds and MiB. The kinds take turns, after one launch each that fills the caches."""
    rounds = [{name: _once(path, folder) for name, path in campaigns.items()} for _ in range(_ROUNDS + 1)][1:]
    return {
        name: (statistics.median(one[name][0] for one in rounds), statistics.median(one[name][1] for one in rounds))
        for name in campaigns
    }
