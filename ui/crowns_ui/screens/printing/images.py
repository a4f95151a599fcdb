"""Saving the cards and pages on show as images."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from crowns_desktop.files import free_path, safe_stem
from crowns_desktop.model.words import counted
from crowns_desktop.printing.job import ImageKind, Printed
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.controller.tasks import Task
from crowns_ui.widgets.dialogs import ask_folder
from crowns_ui.widgets.waiting import run_alone


def _write(folder: Path, printed: Printed, kind: ImageKind, colour: bool) -> None:
    """reportlab and Pillow are not loaded with the screen."""
    from crowns_desktop.printing.images.files import write_images

    write_images(folder, printed.pieces, kind, colour)


def save_images(
    controller: CampaignController, printed: Printed, kind: ImageKind, colour: bool, name: str, parent: QWidget
) -> None:
    """In a new folder, so that they replace nothing. They are not on paper, so no card is recorded as printed."""
    if not (chosen := ask_folder(parent, "Where to put the folder of images", controller.session.file.path.parent)):
        return
    folder = free_path(chosen, f"{safe_stem(name)} {kind.upper()}", "")
    task = Task(partial(_write, folder, printed, kind, colour), parent)
    task.done.connect(
        lambda _: controller.message.emit(f"Saved {counted(len(printed.pieces), 'image')} in {folder.name}.")
    )
    task.refused.connect(controller.tell)
    task.cancelled.connect(lambda: controller.message.emit(f"Cancelled. The images so far are in {folder.name}."))
    run_alone(task, "Saving the images", parent)
