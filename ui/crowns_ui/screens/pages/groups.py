"""Groups of boxes, laid out as a grid that follows the width, and built only as far down as is in sight."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from PySide6.QtCore import QEvent, QRect
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from crowns_desktop.views.pages import Group, InfoBox
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.pages.group_heading import GAP, GroupHeading, title_width
from crowns_ui.screens.pages.info_box import InfoBoxView
from crowns_ui.widgets.basics import Button
from crowns_ui.widgets.canvas import Canvas
from crowns_ui.widgets.scrolling import Sight

_USUAL_WIDTH = 780
_BOX_GAP, _GROUP_GAP = 8, 12
_LIKELY_HEADING, _LIKELY_BOX = 24, 160
"""Heights for the scroll bar to go by, until the things themselves are built."""
AT_A_TIME = 48
"""More boxes than this wait behind a button, which bounds what a jump to the end must build."""

BoxKey = tuple[int, str]
"""The number of a group, and the key of a box in it."""


def _columns_in(width: int, usual: int) -> int:
    return 1 if usual == 1 else max(1, int(usual * width / _USUAL_WIDTH + 0.4))


def _is_lone(group: Group) -> bool:
    """One box where two would stand."""
    return group.columns == 2 and len(group.boxes) == 1


@dataclass
class _Building:
    """One pass down the page."""

    depth: int
    """It goes on as far as this, and until it has `least` widgets and the `awaited` box."""
    least: int
    awaited: BoxKey | None
    focused: QWidget | None
    lacks_a_stop: bool = True
    """Tab has nowhere to go on to yet."""
    shown: list[QWidget] = field(default_factory=list)
    stopped_at: int | None = None

    def goes_on(self, top: int) -> bool:
        if top >= self.depth and len(self.shown) >= self.least and not (self.awaited or self.lacks_a_stop):
            self.stopped_at = top if self.stopped_at is None else min(top, self.stopped_at)
            return False
        return True

    def add(self, widget: QWidget) -> None:
        self.shown.append(widget)
        if self.focused and widget.isAncestorOf(self.focused):
            self.lacks_a_stop = True
        elif not isinstance(widget, Canvas) or widget.takes_focus:
            self.lacks_a_stop = False


class GroupsView(QWidget):
    """Only the boxes that differ from those shown are touched. Two groups of a lone box each share a line."""

    def __init__(
        self,
        controller: CampaignController,
        make_view: Callable[[QWidget], InfoBoxView] | None = None,
        gap_down: int = _BOX_GAP,
    ) -> None:
        super().__init__()
        self._controller, self._gap_down = controller, gap_down
        self._make_view = make_view or partial(InfoBoxView, controller)
        self._groups: dict[int, Group] = {}
        self._limits: dict[int, int] = {}
        self._headings: dict[int, GroupHeading] = {}
        self._headed: set[int] = set()
        self._more: dict[int, Button] = {}
        self._views: dict[BoxKey, InfoBoxView] = {}
        self._spare: dict[InfoBoxView, BoxKey] = {}
        self._arranging = False
        self._room = 0
        self.reading_order: list[QWidget] = []
        self.built_to: int | None = None
        """Where building stopped, if it stopped short of the end."""
        self._sight = Sight(self)
        self._sight.moved.connect(self._scrolled)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._focus_moved)

    def present(self, groups: Sequence[Group]) -> None:
        self._groups = {number: group for number, group in enumerate(groups) if group.boxes or group.empty}
        self._headed.clear()
        self._arrange(afresh=True)

    def view_of(self, key: str) -> InfoBoxView | None:
        """The box with that key, built now if it was out of sight."""
        for number, group in self._groups.items():
            for at in (at for at, box in enumerate(group.boxes) if box.key == key):
                self._limits[number] = max(self.limit_of(number), at + 1)
                self._arrange(awaited=(number, key))
                return self._views.get((number, key))
        return None

    def limit_of(self, number: int) -> int:
        return self._limits.get(number, AT_A_TIME)

    def _boxes(self) -> Iterator[tuple[BoxKey, InfoBox]]:
        for number, group in self._groups.items():
            yield from (((number, box.key), box) for box in islice(group.boxes, self.limit_of(number)))

    def _arrange(self, afresh: bool = False, awaited: BoxKey | None = None) -> None:
        """What has been built stays while the page is only scrolled. `afresh`, it is cut back to what is needed."""
        if self._arranging:
            self._arrange_soon()
            return
        focused = self.window().focusWidget()
        held = next((key for key, view in self._views.items() if focused and view.isAncestorOf(focused)), None)
        if held and not awaited and any(key == held for key, _ in self._boxes()):
            awaited = held
        if afresh:
            staying = {held, *(key for key, _ in islice(self._boxes(), len(self._views)))}
            self._spare |= {self._views.pop(key): key for key in list(self._views) if key not in staying}
        afresh, self._room = afresh or self._room != self._sight.room, self._sight.room
        before, top = self.reading_order, 0
        building = _Building(self._sight.depth, 0 if afresh else len(before), awaited, focused)
        self._arranging = True
        try:
            for line in self._lines():
                width = (self.width() - _BOX_GAP * (len(line) - 1)) // len(line)
                places = ((number, QRect(at * (width + _BOX_GAP), top, width, 0)) for at, number in enumerate(line))
                top = max(self._place_group(building, *place) for place in places) + _GROUP_GAP
        finally:
            self._arranging = False
        self.reading_order, self.built_to, shown = building.shown, building.stopped_at, set(building.shown)
        self._spare |= {self._views.pop(key): key for key, view in list(self._views.items()) if view not in shown}
        self.setFixedHeight(max(0, top - _GROUP_GAP))
        for widget in before:
            if widget not in shown:
                widget.hide()
        for view in list(self._spare)[:-AT_A_TIME]:
            del self._spare[view]
            view.deleteLater()

    def _lines(self) -> Iterator[list[int]]:
        """The numbers of the groups that stand side by side."""

        def can_share(group: Group) -> bool:
            return _is_lone(group) and bool(group.title) and 2 * title_width(group) + _BOX_GAP <= self.width()

        waiting = list(self._groups)
        while waiting:
            sharing = _columns_in(self.width(), 2) > 1 and all(can_share(self._groups[one]) for one in waiting[:2])
            yield (line := waiting[: 2 if sharing else 1])
            del waiting[: len(line)]

    def _place_group(self, building: _Building, number: int, room: QRect) -> int:
        """Gives its bottom, which is a guess if it is not all built."""
        group, top = self._groups[number], room.y()
        if not building.goes_on(top):
            top += _LIKELY_HEADING
        elif height := (heading := self._heading(number)).height_at(room.width()):
            heading.place(QRect(room.x(), top, room.width(), height))
            heading.show()
            building.add(heading)
            top += height + (GAP if group.boxes else 0)
        count, usual = min(len(group.boxes), self.limit_of(number)), 1 if _is_lone(group) else group.columns
        columns = min(_columns_in(room.width(), usual), max(usual, count))
        across, down = (room.width() - _BOX_GAP * (columns - 1)) // columns, _LIKELY_BOX
        for first in range(0, count, columns):
            top += self._gap_down if first else 0
            if building.goes_on(top):
                boxes = (group.boxes[at] for at in range(first, min(count, first + columns)))
                views = [self._view(building, (number, box.key), box) for box in boxes]
                down = max(view.height_at(across) for view in views)
                for at, view in enumerate(views):
                    view.place(QRect(room.x() + at * (across + _BOX_GAP), top, across, down))
                    building.add(view)
            top += down
        if len(group.boxes) > count and building.goes_on(top):
            building.add(more := self._more_button(number))
            more.move(room.center().x() - more.width() // 2, top + GAP)
            more.show()
            top += GAP + more.height()
        return top

    def _heading(self, number: int) -> GroupHeading:
        if number not in self._headings:
            self._headings[number] = GroupHeading(self._controller, self)
            self._headings[number].hide()
        if number not in self._headed:
            self._headed.add(number)
            self._headings[number].present(self._groups[number])
        return self._headings[number]

    def _view(self, building: _Building, key: BoxKey, box: InfoBox) -> InfoBoxView:
        """A view that another box has left has most of the controls that this one needs."""
        if key not in self._views:
            alike = (view for view, was in self._spare.items() if was[0] == key[0])
            view = next((view for view, was in self._spare.items() if was == key), None) or next(alike, None)
            self._views[key] = view or self._make_view(self)
            self._spare.pop(self._views[key], None)
        if key == building.awaited:
            building.awaited = None
        self._views[key].show()
        self._views[key].present(box)
        return self._views[key]

    def _more_button(self, number: int) -> Button:
        if number not in self._more:
            self._more[number] = button = Button("Show more", partial(self._show_more, number))
            button.setParent(self)
            button.adjustSize()
        return self._more[number]

    def _show_more(self, number: int) -> None:
        self._limits[number] = self.limit_of(number) + AT_A_TIME
        self._arrange()

    def _arrange_soon(self) -> None:
        """Before the next painting."""
        QApplication.postEvent(self, QEvent(QEvent.Type.LayoutRequest))

    def _scrolled(self) -> None:
        if self.built_to is not None and (self.built_to < self._sight.depth or self._room != self._sight.room):
            self._arrange_soon()

    def _focus_moved(self, before: QWidget | None, now: QWidget | None) -> None:
        if self.built_to is not None and now and self.isAncestorOf(now):
            self._arrange_soon()

    def showEvent(self, event: QShowEvent) -> None:
        self._sight.follow()

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        widened = isinstance(event, QResizeEvent) and event.size().width() != event.oldSize().width()
        if (kind == QEvent.Type.LayoutRequest or widened) and self.isVisible():
            self._arrange()
        return super().event(event)
