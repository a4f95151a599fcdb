"""Groups of boxes, laid out as a grid that follows the width."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from crowns_desktop.views.pages import Group, InfoBox
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.pages.info_box import InfoBoxView
from crowns_ui.widgets.action_bar import ActionBar
from crowns_ui.widgets.basics import STRETCH, Button, column, frame, heading, row, show_if
from crowns_ui.widgets.flow import bottom_of, grid
from crowns_ui.widgets.prose import Prose

_USUAL_WIDTH = 780
_GAP, _GROUP_GAP = 8, 12
_AT_A_TIME = 48
"""More boxes than this wait behind a button, so that a long campaign's screens open as fast as a new one's."""


def _columns_in(width: int, usual: int) -> int:
    return 1 if usual == 1 else max(1, int(usual * width / _USUAL_WIDTH + 0.4))


def _is_lone(group: Group) -> bool:
    """One box where two would stand."""
    return group.columns == 2 and len(group.boxes) == 1


class _Grid(QWidget):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller, self._columns = controller, 1
        self._views: dict[str, InfoBoxView] = {}
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def present(self, boxes: Sequence[InfoBox], columns: int) -> None:
        old, self._columns = self._views, columns
        self._views = {
            one.key: old.pop(one.key) if one.key in old else InfoBoxView(self._controller, self) for one in boxes
        }
        for view in old.values():
            view.hide()
            view.deleteLater()
        for box in boxes:
            self._views[box.key].present(box)
            self._views[box.key].show()
        self._arrange()

    def _arrange(self) -> None:
        columns = min(_columns_in(self.width(), self._columns), max(self._columns, len(self._views)))
        views = list(self._views.values())
        rects = grid(views, self.width(), columns, _GAP, lambda view, width: view.sizeHint().height())
        for view, rect in zip(views, rects, strict=True):
            view.setGeometry(rect)
        self.setFixedHeight(bottom_of(rects))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self._arrange()
        return super().event(event)


class GroupView(QWidget):
    def __init__(self, controller: CampaignController, parent: QWidget) -> None:
        super().__init__(parent)
        self.group, self._shown = Group("", ()), _AT_A_TIME
        self._title, self._links = heading(""), ActionBar(controller, "link", snug=True)
        self._note, self._advice = Prose(14, colour="soft"), Prose(15, "italic", "soft")
        self._empty = frame(column(self._advice, margins=(16, 14, 16, 14)), "vacant")
        self._grid = _Grid(controller)
        self._more = Button("Show more", self._show_more)
        top = row(self._title, STRETCH, self._links)
        self.setLayout(whole := column(top, self._note, self._empty, self._grid, self._more, gap=4))
        whole.setAlignment(self._more, Qt.AlignmentFlag.AlignHCenter)

    def _show_more(self) -> None:
        self._shown += _AT_A_TIME
        self.present(self.group)

    def present(self, group: Group) -> None:
        self.group = group
        self._title.setText(group.title.upper())
        self._links.show_actions(group.actions)
        self._note.set_text(group.note)
        self._advice.set_text(group.empty)
        self._grid.present(group.boxes[: self._shown], 1 if _is_lone(group) else group.columns)
        show_if(self._title, group.title)
        show_if(self._empty, not group.boxes)
        show_if(self._more, len(group.boxes) > self._shown)


class GroupsView(QWidget):
    """Only the boxes that differ from those shown are touched. Two groups of a lone box each share a line."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._views: list[GroupView] = []
        self._count = 0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def present(self, groups: Sequence[Group]) -> None:
        shown = [group for group in groups if group.boxes or group.empty]
        self._count = len(shown)
        while len(self._views) < len(shown):
            self._views.append(GroupView(self._controller, self))
        for at, view in enumerate(self._views):
            view.present(shown[at] if at < len(shown) else Group("", ()))
            view.setVisible(at < len(shown))
        self._arrange()

    def _can_share(self, pair: Sequence[GroupView]) -> bool:
        return _columns_in(self.width(), 2) > 1 and all(
            _is_lone(view.group) and view.group.title and 2 * view.minimumSizeHint().width() + _GAP <= self.width()
            for view in pair
        )

    def _arrange(self) -> None:
        waiting, top = self._views[: self._count], 0
        while waiting:
            line = waiting[: 2 if self._can_share(waiting[:2]) else 1]
            del waiting[: len(line)]
            rects = grid(line, self.width(), len(line), _GAP, lambda view, width: view.sizeHint().height())
            for view, rect in zip(line, rects, strict=True):
                view.setGeometry(rect.x(), top, rect.width(), view.sizeHint().height())
            top += bottom_of(rects) + _GROUP_GAP
        self.setFixedHeight(max(0, top - _GROUP_GAP))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self._arrange()
        return super().event(event)
