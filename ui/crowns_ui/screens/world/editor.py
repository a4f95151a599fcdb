"""The referee's map, on which things are selected, moved and deleted, by pointer or by key."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QToolTip

from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.maps import atlas, editing
from crowns_desktop.engine.maps.geometry import along
from crowns_desktop.model.maps import Caption, Route, Site
from crowns_desktop.printing.layout.shapes import Art, Path
from crowns_desktop.printing.maps.furniture import MILE
from crowns_desktop.printing.maps.layout import MARKER, Layout
from crowns_ui import painting, theme
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.world.view import MapView
from crowns_ui.widgets.basics import tooltip
from crowns_ui.widgets.maps.viewport import ARROWS, STEPS, Key

_REACH = 7
"""How many pixels from a route still hit it."""
_CARRIED_SCALE = 0.9


class MapEditor(MapView):
    selection_changed = Signal()
    menu_wanted = Signal(str, QPoint)
    """For a thing's id or a bare spot, at a point on the screen."""
    rename_wanted = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self.selected = ""
        self._pressed: tuple[QPointF, str] | None = None
        self._dragging = False
        self._carried: tuple[Site | Caption, complex] | None = None
        """What is being moved, and where to, in miles."""
        self.setMouseTracking(True)

    def refresh(self) -> None:
        if not editing.feature(self.controller.campaign, self.selected):
            self.selected = ""
        self._carried = self._pressed = None
        super().refresh()

    def select(self, key: str) -> None:
        self.controller.finish_typing()
        self.selected = key if editing.feature(self.controller.campaign, key) else ""
        self.selection_changed.emit()
        self.update()

    def go_to(self, key: str) -> None:
        self.select(key)
        if (at := self.point_of(key)) is not None:
            self.camera.bring_into_view(at)

    def point_of(self, key: str) -> complex | None:
        """Where a thing is drawn, in the map's own points."""
        if self.laid and key in self.laid.lines:
            return along(self.laid.lines[key], 0.5)
        rect = self.laid and (self.laid.drawings.get(key) or self.laid.words.get(key))
        return rect.centre if rect else None

    def _at(self, pixel: QPointF) -> str:
        """The party's marker covers what is under it, and stands for nothing selected."""
        point = self.camera.to_map(pixel)
        if self.laid is None or (self.party is not None and abs(point - self.party) < MARKER / 2):
            return ""
        return self.laid.hit(point, _REACH / self.camera.zoom)

    def paint_over(self, painter: QPainter, laid: Layout) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for key, strength in ((self.hovered, 40), (self.selected, 70)):
            glow, pen = theme.colour("bar", strength), painting.pen("bar", 9)
            if key in laid.lines:
                pen.setColor(glow.lighter(110))
                painter.setPen(pen)
                painter.drawPolyline([QPointF(point.real, point.imag) for point in laid.lines[key]])
            elif rect := laid.drawings.get(key) or laid.words.get(key):
                painter.setPen(painting.pen("bar" if key == self.selected else None, 1.5))
                painter.setBrush(theme.colour("bar", strength // 2))
                painter.drawRoundedRect(QRectF(rect.left - 1, rect.top - 1, rect.width + 2, rect.height + 1), 7, 7)
        if self._carried:
            self._paint_carried(painter, laid, *self._carried)

    def _paint_carried(self, painter: QPainter, laid: Layout, record: Site | Caption, to: complex) -> None:
        campaign, at = self.controller.campaign, to * MILE
        if isinstance(record, Site):
            ends = (laid.drawings[route.beyond(record.id)] for route in editing.routes_from(campaign, record.id))
            painting.paint_shapes(painter, [Path((at, end.centre), "gold", 1.2) for end in ends])
            art = Art(atlas.art_of(campaign, record), at.real, at.imag, _CARRIED_SCALE, colour="gold")
            painting.paint_shapes(painter, [art])
        else:
            ghost = QRectF(0, 0, laid.words[record.id].width, laid.words[record.id].height)
            ghost.moveCenter(QPointF(at.real, at.imag))
            painting.box(painter, ghost, None, "gold", dashed=True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.controller.finish_typing()
        super().mousePressEvent(event)
        left = event.button() == Qt.MouseButton.LeftButton
        self._pressed = (event.position(), self._at(event.position())) if left else None
        self._dragging, self._carried = False, None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None:
            super().mouseMoveEvent(event)
            self.hover(self._at(event.position()))
            return
        start, key = self._pressed
        self._dragging |= (event.position() - start).manhattanLength() >= QApplication.startDragDistance()
        record = editing.feature(self.controller.campaign, key)
        if self._dragging and isinstance(record, Site | Caption):
            world, moved = (
                atlas.world_of(self.controller.campaign),
                self.camera.to_map(event.position()) - self.camera.to_map(start),
            )
            self._carried = record, atlas.on_sheet(world, atlas.on_sheet(world, atlas.point_of(record)) + moved / MILE)
            self.update()
        elif self._dragging:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        pressed, carried, self._pressed, self._carried = self._pressed, self._carried, None, None
        if carried:
            self.controller.act(intent(editing.move, carried[0].id, carried[1]))
        if pressed and (carried or not self._dragging):
            self.select(pressed[1])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.selected and self._at(event.position()) == self.selected:
            self.rename_wanted.emit()
        else:
            self.mousePressEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            campaign = self.controller.campaign
            record = editing.feature(campaign, self._at(QPointF(event.pos())))
            words = tooltip(editing.called(campaign, record), record.note) if isinstance(record, Site | Route) else ""
            QToolTip.showText(event.globalPos(), words, self)
            return True
        return super().event(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Keyboard:
            self._ask_for_menu()
        else:
            self.select(self._at(QPointF(event.pos())))
            spot = editing.spot_key(self.camera.to_map(QPointF(event.pos())) / MILE)
            self.menu_wanted.emit(self.selected or spot, event.globalPos())

    def _ask_for_menu(self) -> None:
        at = self.point_of(self.selected)
        pixel = self.rect().center() if at is None else self.camera.to_pixel(at).toPoint()
        self.menu_wanted.emit(self.selected, self.mapToGlobal(pixel))

    def _step(self, by: int) -> None:
        """Through the sites, the labels and the routes, and the party between one round and the next."""
        keys = ["", *self.laid.words, *self.laid.lines] if self.laid else [""]
        self.go_to(keys[(keys.index(self.selected) + by) % len(keys)])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, record = event.key(), editing.feature(self.controller.campaign, self.selected)
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if key in ARROWS and shifted and isinstance(record, Site | Caption):
            self.controller.type_in(intent(editing.move, record.id, atlas.point_of(record) + ARROWS[key]), record.id)
        elif key in STEPS:
            self._step(STEPS[key])
        elif key in (Key.Key_Return, Key.Key_Enter):
            self._ask_for_menu()
        elif key in (Key.Key_Delete, Key.Key_Backspace) and record:
            self.controller.act(intent(editing.erase, record.id))
        elif key == Key.Key_F2:
            self.rename_wanted.emit()
        elif key == Key.Key_Escape and self._carried:
            self.refresh()
        elif key == Key.Key_Escape and record and not self.controller.waiting:
            self.select("")
        else:
            super().keyPressEvent(event)
