"""Recording cards as printed. It is one step for all of them, and there may be thousands, so a task writes it."""

from collections.abc import Mapping

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Step
from crowns_desktop.printing.printed_cards import mark_printed
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.controller.tasks import Task
from crowns_ui.widgets.waiting import TaskDialog, run_alone

_RETRY_MS = 100


def record(controller: CampaignController, fingerprints: Mapping[str, str], news: str, parent: QWidget) -> None:
    """The news is told once they are recorded. It waits while another task has the campaign's file."""
    if isinstance(QApplication.activeModalWidget(), TaskDialog):
        QTimer.singleShot(_RETRY_MS, parent, lambda: record(controller, fingerprints, news, parent))
        return
    controller.finish_typing()
    session = controller.session
    procedure = session.begin(intent(mark_printed, fingerprints))

    def write() -> tuple[Play, Step]:
        play = procedure.run(session.campaign, session.system).play
        if (step := play.step()).changes:
            session.write(step)
        return play, step

    def written(outcome: tuple[Play, Step]) -> None:
        play, step = outcome
        if step.changes:
            controller.take_up(play, step)
        controller.message.emit(news)

    task = Task(write, parent)
    task.done.connect(written)
    task.refused.connect(controller.tell)
    task.cancelled.connect(lambda: controller.message.emit(f"{news} The cards were not recorded as printed."))
    run_alone(task, "Recording the cards as printed", parent)
