"""Makes the PDF of the latest job, on tasks."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.printing import kit
from crowns_desktop.printing.job import Printed, PrintJob
from crowns_desktop.printing.selection import select
from crowns_desktop.views.rule_system import RuleSystem
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.controller.tasks import Task

_FETCH_SECONDS = 0.01
"""How long pictures are read for, between the window's events."""


def _pictures(campaign: Campaign, system: RuleSystem, job: PrintJob) -> set[str]:
    campaign, job = kit.to_print(campaign, system, job)
    return select(campaign, system, job).pictures


def _render(campaign: Campaign, system: RuleSystem, job: PrintJob, pictures: Mapping[str, bytes]) -> Printed:
    """reportlab and Pillow are loaded here, on the task's thread."""
    from crowns_desktop.printing.document import render

    return render(campaign, system, job, pictures.__getitem__)


class Renderer(QObject):
    """One task finds which pictures the job needs, and another makes the pages.

    In between the pictures are read on the window's thread, to which the campaign's file belongs while play goes on.
    """

    progressed = Signal(str, float)
    busy_changed = Signal()
    made = Signal(object)
    refused = Signal(str)

    def __init__(self, controller: CampaignController, parent: QObject) -> None:
        super().__init__(parent)
        self._controller = controller
        self._task: Task | None = None
        self._job = PrintJob()
        self._campaign = controller.campaign
        self._unread: set[str] = set()
        self._pictures: dict[str, bytes] = {}
        self._fetching = QTimer(self, singleShot=True)
        self._fetching.timeout.connect(self._fetch)

    @property
    def busy(self) -> bool:
        return self._task is not None or self._fetching.isActive()

    def start(self, job: PrintJob) -> None:
        self.stop()
        campaign, system = self._controller.campaign, self._controller.system
        self._job, self._campaign = job, campaign
        self._begin(partial(_pictures, campaign, system, job), self._selected)

    def stop(self) -> None:
        """It returns at once, and the job is not heard from again."""
        if self._task:
            self._task.abandon()
        self._task, self._pictures = None, {}
        self._fetching.stop()

    def _begin(self, work: Callable[[], object], then: Callable[[Any], None]) -> None:
        self._task = task = Task(work, self)
        task.progressed.connect(self.progressed)
        task.ended.connect(self._ended)
        task.done.connect(then)
        task.refused.connect(self._refuse)
        task.start()
        self.busy_changed.emit()

    def _ended(self) -> None:
        self._task = None
        self.busy_changed.emit()

    def _refuse(self, refusal: Refusal) -> None:
        self.refused.emit(str(refusal))

    def _selected(self, pictures: set[str]) -> None:
        self._unread = pictures
        self._fetch()

    def _fetch(self) -> None:
        until = time.monotonic() + _FETCH_SECONDS
        try:
            while self._unread and time.monotonic() < until:
                digest = self._unread.pop()
                self._pictures[digest] = self._controller.session.file.image(digest)
        except Refusal as refusal:
            self._refuse(refusal)
            return
        if self._unread:
            self._fetching.start()
            self.busy_changed.emit()
        else:
            pictures, self._pictures = self._pictures, {}
            self._begin(partial(_render, self._campaign, self._controller.system, self._job, pictures), self.made.emit)
