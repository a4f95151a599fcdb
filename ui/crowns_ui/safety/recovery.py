"""The ways forward from trouble with a campaign's file: a copy, opening it again, or a backup."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from crowns_desktop.files import SUFFIX, data_folder, safe_stem, write_output
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.session import Session, date_of
from crowns_desktop.storage import restoring
from crowns_desktop.storage.backups import Backup
from crowns_desktop.storage.trouble import READ_ONLY, READ_ONLY_FOLDER, Trouble
from crowns_ui.widgets.dialogs import ask_save_path

if TYPE_CHECKING:
    from crowns_ui.window import Window

_WITHOUT_HISTORY = "Its undo history could not be read, and was left out."
_WITHOUT_REFUSED = "The text shown in red was refused, and is not in it."
_UNSAVED = "This could not be saved, and would be lost. Go back to put it right, or copy it to keep it elsewhere."


class Recovery:
    def __init__(self, window: "Window", campaigns_folder: Path) -> None:
        self._window, self._campaigns_folder = window, campaigns_folder

    def report(self, refusal: Refusal, path: Path | None = None) -> None:
        """Of the open campaign, or with `path`, of one that would not open."""
        cause = refusal.cause if isinstance(refusal, Trouble) else None
        ways: dict[str, Callable[[], object]] = {}
        if cause and "copy" in cause.ways and path is None:
            ways["Carry on in a copy…"] = self._move_to_copy
        elif path and cause in (READ_ONLY, READ_ONLY_FOLDER):
            ways["Carry on in a copy…"] = partial(self._open_copy, path, path.stem)
        if cause and "reopen" in cause.ways:
            ways["Open it again"] = self._reopen
        if cause and "restore" in cause.ways:
            ways["Backups…"] = partial(self.show_backups, path)
        self._window.banner.present(str(refusal), ways)

    def _ask_where(self, stem: str, folder: Path | None = None) -> Path | None:
        usual = self._campaigns_folder if self._campaigns_folder.is_dir() else Path.home()
        return ask_save_path(
            self._window, "Save a copy", (folder or usual) / f"{stem} copy{SUFFIX}", "Crowns campaigns"
        )

    def save_copy(self) -> None:
        desk = self._window.desk
        desk.finish_typing()
        path = desk.session.file.path
        if target := self._ask_where(path.stem, path.parent):
            with desk.telling():
                lacks = "" if desk.session.save_copy(target) else f" {_WITHOUT_HISTORY}"
                lacks += f" {_WITHOUT_REFUSED}" if desk.unsaved.add_to(target) else ""
                desk.told.emit(f"Saved a copy as {target.name}.{lacks} You are still playing in {path.name}.")

    def _move_to_copy(self) -> None:
        desk = self._window.desk
        desk.finish_typing()
        if target := self._ask_where(desk.session.file.path.stem):
            with desk.telling():
                lacks = "" if desk.session.save_copy(target) else f" {_WITHOUT_HISTORY}"
                refused = desk.unsaved.add_to(target)
                desk.unsaved.forget()
                if self._window.open_campaign(target):
                    self._window.toast.say(f"You are now playing in {target.name}.{lacks}")
                self._window.desk.unsaved.drafts.update(refused)
                self._window.desk.selected.emit()

    def _has_unsaved(self) -> bool:
        if not self._window.open_path:
            return False
        self._window.desk.finish_typing()
        return bool(self._window.desk.unsaved)

    def holds_back(self, leave: Callable[[], object]) -> bool:
        """Before leaving the campaign. If typing would be lost, the user is asked, and may choose to `leave`."""
        if not self._has_unsaved():
            return False
        from crowns_ui.safety.notice import Notice

        def leave_without() -> None:
            unsaved.forget()
            leave()

        unsaved = self._window.desk.unsaved
        ways = {"Leave without it": leave_without, "Go back": lambda: None}
        Notice(self._window, "Some typing is not saved", _UNSAVED, unsaved.as_text(), ways).open()
        return True

    def set_typing_aside(self) -> bool:
        """When there may be nobody to ask. True if some could not be saved; that goes to a text file."""
        if not self._has_unsaved():
            return False
        desk, folder = self._window.desk, data_folder() / "unsaved"
        name = f"{safe_stem(desk.campaign.settings.name)} {datetime.now().astimezone():%Y-%m-%d %H.%M.%S}.txt"
        with suppress(OSError, Refusal):
            folder.mkdir(parents=True, exist_ok=True)
            write_output(folder / name, desk.unsaved.as_text().encode(errors="replace"))
        return True

    def _open_copy(self, source: Path, stem: str) -> None:
        if target := self._ask_where(stem):
            try:
                with Session.read(source) as session:
                    session.save_copy(target)
            except Refusal as refusal:
                self._window.banner.present(str(refusal), {})
            else:
                self._window.open_campaign(target)

    def _reopen(self) -> None:
        if (path := self._window.open_path) and not self.holds_back(self._reopen):
            self._window.show_welcome()
            if self._window.open_campaign(path):
                self._window.toast.say("This is the file as it now is. The version that you had is among the backups.")

    def show_backups(self, path: Path | None = None) -> None:
        from crowns_ui.safety.restore import RestoreDialog

        if self._window.open_path:
            self._window.desk.finish_typing()
        dialog = RestoreDialog(self._window, path or self._window.open_path)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.restore_wanted.connect(self._restore)
        dialog.copy_wanted.connect(lambda backup: self._open_copy(backup.file, Path(backup.original).stem))
        dialog.open()

    def _restore(self, backup: Backup) -> None:
        from crowns_ui.safety.restore import when

        if self.holds_back(partial(self._restore, backup)):
            return
        window, target, was_open = self._window, backup.home, self._window.open_path
        if was_open and was_open.resolve() == target:
            window.close_campaign(backing_up=False)
        try:
            kept = restoring.restore(backup, target, date_of)
        except Refusal as refusal:
            if was_open and not window.open_path:
                window.open_campaign(was_open)
            window.banner.present(str(refusal), {"Backups…": partial(self.show_backups, target)})
            return
        if window.open_campaign(target):
            replaced = f"is kept as {kept}" if isinstance(kept, Path) else "is now among the backups"
            window.toast.say(f"Restored from {when(backup)}.{f' The file that it replaced {replaced}.' * bool(kept)}")
