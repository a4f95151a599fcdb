"""Saving the campaign, its library or one character as a file to hand to someone."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from crowns_desktop import progress
from crowns_desktop.exchange.writers import campaign_json, items_csv, journal_markdown
from crowns_desktop.files import safe_stem, write_output
from crowns_desktop.model.damage import Damage, pictures_lost
from crowns_desktop.model.item import Homebrew
from crowns_desktop.model.log import LogLine
from crowns_desktop.storage.campaign_file import CampaignFile
from crowns_ui.controller.campaign_controller import Desk
from crowns_ui.controller.tasks import Task
from crowns_ui.widgets.dialogs import ask_save_as
from crowns_ui.widgets.waiting import run_alone

_JSON = {".json": "JSON, for Crowns Desktop"}
_LINES_AT_A_TIME = 10_000


def campaign(desk: Desk, parent: QWidget) -> None:
    desk.finish_typing()
    file = desk.session.file
    name = desk.campaign.settings.name
    _save(desk, parent, name, _JSON, lambda _: campaign_json.whole(desk.campaign, _log(file), file.image))


def character(desk: Desk, character_id: str, parent: QWidget) -> None:
    desk.finish_typing()
    name, image = desk.campaign.character(character_id).name, desk.session.file.image
    _save(desk, parent, name, _JSON, lambda _: campaign_json.of_character(desk.campaign, character_id, image))


def library(desk: Desk, parent: QWidget) -> None:
    def pieces(path: Path) -> Iterable[bytes]:
        if path.suffix.lower() == ".csv":
            return items_csv.of_library(desk.campaign)
        return campaign_json.of_library(desk.campaign, desk.session.file.image)

    desk.finish_typing()
    if desk.campaign.table(Homebrew):
        kinds = {**_JSON, ".csv": "CSV, for spreadsheets, without pictures"}
        _save(desk, parent, f"{desk.campaign.settings.name} library", kinds, pieces)
    else:
        desk.told.emit("The library has no cards of your own yet.")


def journal(desk: Desk, parent: QWidget) -> None:
    def pieces(_: Path) -> Iterable[bytes]:
        return map(str.encode, journal_markdown.pieces(desk.campaign, _log(desk.session.file)))

    desk.finish_typing()
    _save(desk, parent, f"{desk.campaign.settings.name} journal", {".md": "Markdown"}, pieces)


def _log(file: CampaignFile) -> list[LogLine]:
    lines: list[LogLine] = []
    while page := file.log(len(lines), _LINES_AT_A_TIME):
        lines += page
        progress.report(f"Reading the log, at line {len(lines):,}", 0)
    return lines


def _save(
    desk: Desk, parent: QWidget, name: str, kinds: dict[str, str], pieces: Callable[[Path], Iterable[bytes]]
) -> None:
    suggested = desk.session.file.path.with_name(f"{safe_stem(name)}{next(iter(kinds))}")
    if path := ask_save_as(parent, f"Export {name}", suggested, kinds):

        def write() -> str:
            write_output(path, pieces(path))
            damage = Damage(pictures=tuple(whose for whose, _ in pictures_lost(desk.campaign, desk.session.file.image)))
            lacks = f" No export has what is damaged in {damage.words}." if damage else ""
            return f"Exported {name} as {path.name}.{lacks}"

        task = Task(write, desk)
        task.done.connect(desk.told.emit)
        task.cancelled.connect(lambda: desk.told.emit("The export was cancelled, and nothing was written."))
        task.refused.connect(desk.tell)
        run_alone(task, f"Exporting {name}", parent)
