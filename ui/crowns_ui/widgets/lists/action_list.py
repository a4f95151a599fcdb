"""Showing a rule system's actions: in a menu, and as buttons painted on a list's rows."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QMenu, QToolTip, QWidget

from crowns_desktop.engine.actions import Action
from crowns_ui import painting
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets.basics import ENTER, add_entry, literal, popup_menu, tooltip
from crowns_ui.widgets.flow import flow
from crowns_ui.widgets.lists.growing_list import GrowingList
from crowns_ui.widgets.lists.rows import Rows
from crowns_ui.widgets.lists.scale import ACTUAL, Scale
from crowns_ui.widgets.screen_reader import Pressable

T = TypeVar("T")
BUTTON = 26
PaintedButton = tuple[QRect, Action]


def add_actions(menu: QMenu, controller: CampaignController, actions: Sequence[Action], grouped: bool = True) -> None:
    groups: dict[str, QMenu] = {"": menu}

    def add(action: Action, group: str) -> None:
        if group not in groups:
            groups[group] = menu.addMenu(literal(group))
        add_entry(groups[group], action.label, lambda: controller.act(action.rule)).setToolTip(
            tooltip("", action.hint or action.label)
        )

    menu.setToolTipsVisible(any(action.hint for action in actions))
    for action in actions:
        add(action, action.group if grouped else "")


def pop_up_actions(
    controller: CampaignController, actions: Sequence[Action], under: QWidget, grouped: bool = False
) -> None:
    menu = popup_menu(under.window())
    add_actions(menu, controller, actions, grouped)
    menu.popup(under.mapToGlobal(QPoint(0, under.height() + 2)))


def button_row(actions: Sequence[Action], corner: QPoint, width: int, px: Scale = ACTUAL) -> list[PaintedButton]:
    sizes = (QSize(painting.text_width(action.label, px(13), "bold") + px(16), px(BUTTON)) for action in actions)
    return [(rect.translated(corner), action) for rect, action in zip(flow(sizes, width, 4, 4), actions, strict=True)]


class ActionList(GrowingList[T]):
    """Rows with buttons. Enter or a right-click lists the current row's actions, for the keyboard."""

    px = ACTUAL

    def __init__(self, controller: CampaignController, model: Rows[T], name: str) -> None:
        super().__init__(model, name)
        self.controller = controller
        self.pointer = QPoint(-1, -1)
        self._pressed_at: QPoint | None = None

    def actions_of(self, row: T) -> Sequence[Action]:
        return ()

    def buttons_of(self, row: T, rect: QRect) -> list[PaintedButton]:
        return []

    def pressables(self, row: T, rect: QRect) -> Iterator[Pressable]:
        for spot, action in self.buttons_of(row, rect):
            yield self.pressable(action, row, spot)

    def pressable(self, action: Action, row: T, spot: QRect) -> Pressable:
        name = f"{action.label}, {self.rows.title(row)}"
        return Pressable(name, spot, partial(self.controller.act, action.rule), action.hint)

    def click_row(self, row: T, point: QPoint) -> None:
        """A click on a row, but on none of its buttons."""

    def is_live(self, row: T, point: QPoint) -> bool:
        """Whether `click_row` would do something there."""
        return False

    def fill_menu(self, menu: QMenu, row: T) -> None:
        add_actions(menu, self.controller, self.actions_of(row))

    def _button_at(self, point: QPoint) -> Action | None:
        row = self.row_at(point)
        spots = [] if row is None else self.buttons_of(row, self.rect_of(row))
        return next((action for rect, action in spots if rect.contains(point)), None)

    def paint_over(self, painter: QPainter) -> None:
        seen = self.viewport().visibleRegion().boundingRect()
        for row, rect in zip(self.rows.rows, self.rects, strict=False):
            for spot, action in self.buttons_of(row, rect) if rect.intersects(seen) else ():
                hovered = spot.contains(self.pointer)
                painting.box(painter, spot, "slot" if hovered else "card", "ink" if hovered else "line")
                painting.text(painter, spot, action.label, self.px(13), "bold", align=painting.CENTRE)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        before, self.pointer = self.pointer, event.position().toPoint()
        row = self.row_at(self.pointer)
        live = row is not None and (self._button_at(self.pointer) or self.is_live(row, self.pointer))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if live else Qt.CursorShape.ArrowCursor)
        if self._button_at(before) != self._button_at(self.pointer):
            self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._pressed_at = event.position().toPoint() if event.button() == Qt.MouseButton.LeftButton else None

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point, pressed, self._pressed_at = event.position().toPoint(), self._pressed_at, None
        if pressed is None or (row := self.row_at(point)) is None or self.row_at(pressed) is not row:
            return
        if action := self._button_at(point):
            self.controller.act(action.rule)
        else:
            self.click_row(row, point)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self.pointer = QPoint(-1, -1)
        if isinstance(event, QHelpEvent) and (action := self._button_at(event.pos())):
            QToolTip.showText(event.globalPos(), tooltip("", action.hint), self)
            return True
        return super().viewportEvent(event)

    def pop_up(self, row: T, at: QPoint) -> None:
        menu = popup_menu(self)
        self.fill_menu(menu, row)
        if menu.isEmpty():
            menu.deleteLater()
        else:
            menu.popup(self.viewport().mapToGlobal(at))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        if (row := self.current_row() if by_key else self.row_at(event.pos())) is not None:
            self.pop_up(row, self.rect_of(row).center() if by_key else event.pos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (row := self.current_row()) is not None and event.key() in ENTER:
            self.pop_up(row, self.rect_of(row).center())
        else:
            super().keyPressEvent(event)
