"""What the user sees of a task: its stage, a bar and Cancel."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QFrame, QSizePolicy, QWidget

from crowns_ui import painting
from crowns_ui.controller.tasks import Task
from crowns_ui.widgets.basics import STRETCH, Button, column, label, row

_AT_ONCE_SECONDS = 0.015


class ProgressBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._share = 0.0
        self.setAccessibleName("Progress")
        self.setFixedHeight(8)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_share(self, share: float) -> None:
        self._share = share
        self.setAccessibleDescription(f"{share:.0%}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painting.bar(painter, self.rect(), self._share, "bar")


class TaskProgress(QFrame):
    """What a task is doing, and how much of that is done."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("bare")
        self._doing, self._bar = label("", 15, tone="soft"), ProgressBar()
        self.setLayout(column(self._doing, self._bar, gap=4))
        self.show_progress("", 0)

    def show_progress(self, doing: str, share: float) -> None:
        self._doing.setText(f"{doing or 'Beginning'}…")
        self._bar.show_share(share)


class TaskDialog(QDialog):
    """It stays until the task has ended, and until then nothing else can change the campaign or its file."""

    def __init__(self, task: Task, title: str, parent: QWidget) -> None:
        super().__init__(parent.window())
        self._task, self._stage = task, TaskProgress()
        self._cancel = Button("Cancel", self.reject)
        self.setWindowTitle(title)
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        heading = label(title, 22, "bold", wrap=True)
        self.setLayout(column(heading, self._stage, row(STRETCH, self._cancel), gap=12, margins=(24, 16, 24, 16)))
        self.setFixedWidth(480)
        task.progressed.connect(self._stage.show_progress)
        task.ended.connect(self._ended)

    def reject(self) -> None:
        self._task.cancel()
        self._cancel.setEnabled(False)
        self._cancel.setText("Cancelling…")

    def _ended(self) -> None:
        was_active = self.isActiveWindow()
        self.accept()
        self.deleteLater()
        if was_active and (window := self.parentWidget()):
            window.activateWindow()


def run_alone(task: Task, title: str, parent: QWidget) -> None:
    """For work that uses the campaign's file. A dialog shows unless it is over at once."""
    task.start()
    if not task.wait(_AT_ONCE_SECONDS):
        TaskDialog(task, title, parent).show()
