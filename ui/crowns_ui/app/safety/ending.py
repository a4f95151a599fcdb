"""When the desktop logs out or a signal ends the program, what is being typed is saved first."""

import os
import signal
import sys

from PySide6.QtCore import QSocketNotifier
from PySide6.QtGui import QSessionManager
from PySide6.QtWidgets import QApplication

from crowns_ui.app.campaign_window import CampaignWindow


def watch(app: QApplication, window: CampaignWindow) -> None:
    def log_out(manager: QSessionManager) -> None:
        if window.recovery.set_typing_aside() and manager.allowsInteraction():
            manager.cancel()
            window.close()

    app.commitDataRequest.connect(log_out)
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        return
    # Python runs no handler while Qt waits, but it does write to this pipe, which wakes Qt.
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer)
    notifier = QSocketNotifier(reader, QSocketNotifier.Type.Read, app)

    def stop() -> None:
        notifier.setEnabled(False)
        try:
            if window.recovery.set_typing_aside():
                window.controller.unsaved.forget()
            window.close()
        finally:
            app.exit()

    notifier.activated.connect(stop)
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        # The same signal a second time ends even a program that hangs.
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda received, frame: signal.signal(received, signal.SIG_DFL))
