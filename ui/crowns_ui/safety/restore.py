"""The backups of every campaign, with what each holds."""

from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QUrl, Signal, SignalInstance
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QWidget

from crowns_desktop.model.words import counted
from crowns_desktop.rules.questions import Option
from crowns_desktop.storage import backups
from crowns_desktop.storage.backups import Backup, Reason
from crowns_ui.widgets.basics import STRETCH, Button, column, frame, label, row, scrolling
from crowns_ui.widgets.choices import Choices
from crowns_ui.widgets.fields import Picker

_REASONS: dict[Reason, str] = {
    "opened": "on opening",
    "playing": "during play",
    "closed": "on closing",
    "import": "before an import",
    "restore": "before a restore",
    "copy": "before a copy was saved over it",
    "upgrade": "before a new version of the app",
}


def when(backup: Backup) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(backup.taken.timestamp()))
    return QLocale(QLocale.Language.English).toString(moment, "dddd d MMMM yyyy, HH:mm")


def _option(backup: Backup) -> Option:
    counts = ((backup.characters, "character"), (backup.tiles, "tile"))
    held = " · ".join(filter(None, (backup.date, *(counted(n, word) for n, word in counts))))
    lines = (", ".join(backup.party), held, backup.last_step and f"Last action: {backup.last_step}")
    return Option(str(backup.file), f"{when(backup)}, {_REASONS[backup.reason]}", "\n".join(filter(None, lines)))


class RestoreDialog(QDialog):
    restore_wanted = Signal(object)
    copy_wanted = Signal(object)

    def __init__(self, parent: QWidget, campaign: Path | None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Backups")
        self.resize(680, 580)
        self._backups = {str(backup.file): backup for backup in backups.listed()}
        self._campaigns = Picker("Campaign")
        names = {backup.original: backup.name for backup in reversed(self._backups.values())}
        if campaign:
            names.setdefault(backups.shown(campaign), campaign.stem)
        for original, name in reversed(names.items()):
            self._campaigns.addItem(f"{name} ({original})", original)
        self._campaigns.setCurrentIndex(max(0, self._campaigns.findData(backups.shown(campaign) if campaign else "")))
        self._campaigns.activated.connect(self._list)
        self._choices = Choices("Backups")
        self._choices.chosen.connect(self._choices.pick)
        self._none = label("No backups yet. One is made whenever a campaign is opened.", 15, "italic", "soft")
        self._restore = Button("Restore this one", lambda: self._ask(self.restore_wanted), "primary")
        self._copy = Button("Open it as a copy…", lambda: self._ask(self.copy_wanted))
        folder = Button("Show the folder", lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(backups.root())), "link")
        advice = "Restoring loses nothing: the campaign as it is now joins this list first."
        self.setLayout(
            column(
                label("Backups", 24, "bold"),
                label(advice, 14, tone="soft", wrap=True),
                self._campaigns,
                scrolling(frame(column(self._none, self._choices, STRETCH)), steady=True),
                row(folder, STRETCH, Button("Close", self.reject), self._copy, self._restore),
                margins=(24, 16, 24, 16),
            )
        )
        self._campaigns.setHidden(not names)
        folder.setEnabled(bool(self._backups))
        self._list()

    def _list(self) -> None:
        options = [_option(one) for one in self._backups.values() if one.original == self._campaigns.currentData()]
        self._choices.offer(options)
        self._choices.pick(options[0].key if options else "")
        self._none.setHidden(bool(options))
        for button in (self._restore, self._copy):
            button.setEnabled(bool(options))

    def _ask(self, wanted: SignalInstance) -> None:
        self.accept()
        wanted.emit(self._backups[self._choices.picked or ""])
