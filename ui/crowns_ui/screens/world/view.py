"""The map as anyone may look at it: it follows the controller, and is panned and zoomed."""

from PySide6.QtCore import QEasingCurve, QPointF, QVariantAnimation
from PySide6.QtGui import (
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)

from crowns_desktop.engine.maps.atlas import atlas_of, name_of, whereabouts
from crowns_desktop.model.maps import UNCHARTED
from crowns_desktop.printing.maps.layout import Layout, lay_out, marker
from crowns_ui import painting
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets.basics import show_if
from crowns_ui.widgets.maps.viewport import MapViewport


class MapView(MapViewport):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.controller = controller
        self.laid: Layout | None = None
        self.party: complex | None = None
        """Where the marker stands, or is walking to."""
        self._walk = QVariantAnimation(self)
        self._walk.setDuration(450)
        self._walk.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._walk.valueChanged.connect(self._stepped)
        self.setAccessibleName("Map")
        controller.changed.connect(self.refresh)

    def _stepped(self) -> None:
        self.update()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.laid:
            self.camera.frame(self.laid.bounds, self.size())

    def refresh(self) -> None:
        if not self.isVisible():
            return
        campaign = self.controller.campaign
        atlas, party = atlas_of(campaign), whereabouts(campaign)
        before, stood = self.laid, self.party
        self.laid = lay_out(atlas, painting.measure) if atlas else None
        self.party = self.laid.party_at(party) if self.laid and party else None
        show_if(self.buttons, self.laid)
        if self.laid:
            self.camera.frame(self.laid.bounds, self.size())
        if self.party != stood:
            self._walk.stop()
            if self.party is not None and stood is not None and before is self.laid:
                self.camera.bring_into_view(self.party)
                self._walk.setStartValue(QPointF(stood.real, stood.imag))
                self._walk.setEndValue(QPointF(self.party.real, self.party.imag))
                self._walk.start()
        named = party and not party.route and party.site.id != UNCHARTED
        self.setAccessibleDescription(f"The party is at {name_of(campaign, party.site)}." if party and named else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.laid is None:
                painting.text(painter, self.rect(), "There is no map yet.", 18, "italic", "soft", painting.CENTRE)
                return
            self.paint_sheet(painter, self.laid)
            if not self.camera.fitted:
                painting.box(painter, self.rect(), None, "line", radius=0)
            self.paint_focus(painter)
            painter.setTransform(self.camera.transform())
            self.paint_over(painter, self.laid)
            if self.party is not None:
                step = self._walk.currentValue() if self._walk.state() == QVariantAnimation.State.Running else None
                painting.paint_shapes(painter, marker(self.party if step is None else complex(step.x(), step.y())))

    def paint_over(self, painter: QPainter, laid: Layout) -> None:
        """Whatever lies between the map and the party's marker, in the map's own points."""
