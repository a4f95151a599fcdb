"""Makes the PDF: at once if the job is short, and otherwise on a thread that can be cancelled."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QThread, QTimer, Signal

from crowns_desktop.model.refusal import Refusal
from crowns_desktop.printing.document import render
from crowns_desktop.printing.job import Printed, PrintJob
from crowns_desktop.printing.pdf.outlines import outliner
from crowns_desktop.printing.selection import select
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.controller.tasks import workers

_SHORT = 200
"""The most work, counted in cards, that is done on the window's own thread."""
_POLL_MS = 40


class _Stopped(Exception):
    pass


class _Worker(QThread):
    def __init__(self, work: Callable[[Callable[[float], None]], Printed]) -> None:
        super().__init__()
        self._work = work
        self.share = 0.0
        self.stopping = False
        self.outcome: Printed | Exception | None = None

    def run(self) -> None:
        try:
            self.outcome = self._work(self._progress)
        except Exception as error:
            self.outcome = error

    def _progress(self, share: float) -> None:
        if self.stopping:
            raise _Stopped
        self.share = share


class Renderer(QObject):
    """Only the latest job is ever heard from: a worker sends nothing, and is asked only while it is the current one."""

    progressed = Signal(float)
    made = Signal(object)
    refused = Signal(str)

    def __init__(self, controller: CampaignController, parent: QObject) -> None:
        super().__init__(parent)
        self._controller = controller
        self._worker: _Worker | None = None
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._look)

    @property
    def busy(self) -> bool:
        return self._worker is not None

    def start(self, job: PrintJob) -> None:
        self.stop()
        campaign, system, image = (
            self._controller.campaign,
            self._controller.system,
            self._controller.session.file.image,
        )
        try:
            selection = select(campaign, system, job)
            if selection.work <= _SHORT:
                self.made.emit(render(campaign, system, job, image))
                return
            # The campaign file, and the loading of Qt's fonts, belong to this thread.
            pictures = {digest: image(digest) for digest in selection.pictures}
            outliner()
        except Refusal as refusal:
            self.refused.emit(str(refusal))
            return
        self._worker = _Worker(partial(render, campaign, system, job, pictures.__getitem__))
        workers.enter(self._worker)
        self._worker.start()
        self._poll.start()
        self.progressed.emit(0.0)

    def stop(self) -> None:
        """The worker looks for this after each card and each page, so the wait is short."""
        if worker := self._worker:
            self._worker = None
            self._poll.stop()
            worker.stopping = True
            worker.wait()
            workers.leave(worker)

    def _look(self) -> None:
        if not (worker := self._worker):
            return
        if not worker.isFinished():
            self.progressed.emit(worker.share)
            return
        self.stop()
        if isinstance(worker.outcome, Refusal):
            self.refused.emit(str(worker.outcome))
        elif isinstance(worker.outcome, Exception):
            self.refused.emit("The pages could not be made.")
            raise worker.outcome
        else:
            self.made.emit(worker.outcome)
