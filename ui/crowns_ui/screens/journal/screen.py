"""Notes and rumors."""

from datetime import date

from crowns_desktop.views import journal
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.exchange import exports
from crowns_ui.screens.pages.screen import PageScreen
from crowns_ui.widgets.basics import Button


class JournalScreen(PageScreen):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller, "Journal", lambda campaign, tab: journal.page(campaign, tab, date.today()))
        self.tools.insertWidget(1, Button("Export as Markdown…", lambda: exports.journal(controller, self), "link"))
        self.tools.insertStretch(1)
