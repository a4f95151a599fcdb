"""What stands on the screen while the app loads."""

from PySide6.QtCore import QDeadlineTimer, QEventLoop, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QLabel, QVBoxLayout, QWidget

import crowns_resources
from crowns_ui import theme

_ICON = 96
_LONGEST_WAIT_MS = 200


def show_splash(app: QApplication) -> QWidget:
    theme.follow_desktop(app)
    splash = QWidget(None, Qt.WindowType.SplashScreen)
    splash.setObjectName("party")
    icon, name = QLabel(), QLabel("Crowns Desktop")
    icon.setPixmap(QIcon(str(crowns_resources.ICON)).pixmap(_ICON))
    name.setFont(theme.font(26, "bold"))
    name.setProperty("tone", "moon")
    layout = QVBoxLayout(splash)
    layout.setContentsMargins(56, 36, 56, 28)
    for part in (icon, name):
        layout.addWidget(part, alignment=Qt.AlignmentFlag.AlignCenter)
    splash.adjustSize()
    splash.move(splash.screen().availableGeometry().center() - splash.rect().center())
    splash.show()
    # Nothing is painted until the desktop has shown the window, and no event is handled again until the app is loaded.
    deadline = QDeadlineTimer(_LONGEST_WAIT_MS)
    while not (splash.windowHandle().isExposed() or deadline.hasExpired()):
        app.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    return splash
