"""Notes, rumors and the log."""

from datetime import date

from crowns_desktop.views import journal
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.exchange import exports
from crowns_ui.screens.journal.log import LogSearchView
from crowns_ui.screens.pages.screen import PageScreen
from crowns_ui.widgets.basics import Button, column, frame, label


class JournalScreen(PageScreen):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller, "Journal", lambda campaign, tab: journal.page(campaign, tab, date.today()))
        self._found = LogSearchView(controller)
        self._found.lines.searched.connect(self._say_if_none)
        self._nothing = label("", 15, "italic", "soft")
        self._log = frame(column(self._nothing, self._found, margins=(24, 0, 0, 0)))
        self._log.hide()
        self.whole.addWidget(self._log)
        self.tools.insertWidget(1, Button("Export as Markdown…", lambda: exports.journal(controller, self), "link"))
        self.tools.insertStretch(1)

    def show_matches(self) -> None:
        showing_log = self.tab == journal.LOG
        self.area.setVisible(not showing_log)
        self._log.setVisible(showing_log)
        if not showing_log:
            super().show_matches()
        else:
            self._found.lines.search(self.search.text())

    def _say_if_none(self) -> None:
        self._nothing.setText("No line has those words." if self.search.text().strip() else "Nothing has happened yet.")
        self._nothing.setVisible(not self._found.lines.rows)
