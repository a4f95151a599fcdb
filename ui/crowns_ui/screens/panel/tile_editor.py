"""Editing one tile, beside a picture of it that follows each change."""

from typing import Unpack

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLayout, QStackedWidget, QWidget

from crowns_desktop.engine.actions import Rule, intent, setter
from crowns_desktop.engine.content import library
from crowns_desktop.engine.inventory import tiles
from crowns_desktop.engine.play import Play
from crowns_desktop.model.item import COINS, MAX_DOTS, Item
from crowns_desktop.model.numbers import read_number
from crowns_ui import theme
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets.basics import STRETCH, Button, column, frame, heading, label, row, scrolling
from crowns_ui.widgets.editors.fields import BoundField, Picker, RuleFor
from crowns_ui.widgets.editors.modifier_list import ModifierList
from crowns_ui.widgets.editors.text_area import TextArea
from crowns_ui.widgets.lists.drawing_gallery import DrawingGallery
from crowns_ui.widgets.tile_preview import TilePreview

_SIZES = {"1 slot": (1, 1), "2 slots": (2, 1), "2 by 2": (2, 2), "3 by 2": (3, 2)}


def _set_text(play: Play, item_id: str, text: str) -> None:
    tiles.edit(play, item_id, text=text)


def _titled(field: QWidget) -> QWidget:
    return frame(column(label(field.accessibleName(), 12, tone="soft"), field, gap=0))


def _pair(left: QWidget, right: QWidget) -> QLayout:
    both = row(_titled(left), _titled(right))
    both.setStretch(0, 1)
    both.setStretch(1, 1)
    return both


class TileEditor(QFrame):
    closed = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._item_id = ""
        self._preview = TilePreview()
        self._lines = {
            key: BoundField(controller, name, self._setter(key))
            for key, name in (("name", "Name"), ("caption", "Caption"), ("damage", "Damage"))
        }
        self._price = BoundField(controller, "Price", self._set_price)
        self._coins = BoundField(controller, controller.system.inventory.coin_name.title(), self._set_coins)
        self._coins_box = _titled(self._coins)
        self._dots, self._size = Picker("Dots"), Picker("Size")
        self._dots.addItems([str(count) for count in range(MAX_DOTS + 1)])
        self._dots.activated.connect(lambda count: self._set(dots=count))
        self._size.addItems(list(_SIZES))
        self._size.textActivated.connect(lambda size: self._set(width=_SIZES[size][0], height=_SIZES[size][1]))
        self._pages = QStackedWidget()
        self._gallery = DrawingGallery(controller)
        self._gallery.drawing_chosen.connect(lambda art: self._set(art=art, picture=None))
        self._gallery.picture_chosen.connect(
            lambda image: controller.act(intent(library.set_picture, self._item_id, image))
        )
        self._gallery.closed.connect(lambda: self._pages.setCurrentIndex(0))
        self._text = TextArea(controller, "Text")
        self._text.setFont(theme.font(14))
        self._modifiers = ModifierList(controller, lambda new: intent(tiles.edit, self._item_id, modifiers=new))
        form = column(
            self._preview,
            row(STRETCH, Button("Picture…", self._show_gallery, "link"), STRETCH),
            _titled(self._lines["name"]),
            self._coins_box,
            _titled(self._lines["caption"]),
            _pair(self._lines["damage"], self._price),
            _pair(self._dots, self._size),
            self._modifiers,
            _titled(self._text),
            STRETCH,
            gap=4,
        )
        top = row(heading("Tile"), STRETCH, Button("Done", self.closed.emit, "link"))
        self._pages.addWidget(scrolling(frame(form)))
        self._pages.addWidget(self._gallery)
        self.setLayout(column(top, self._pages))
        controller.changed.connect(self._refresh)

    def edit(self, item_id: str) -> None:
        self._controller.finish_typing()
        self._item_id = item_id
        self._pages.setCurrentIndex(0)
        self._refresh()
        self._lines["name"].setFocus()
        self._lines["name"].selectAll()

    def _show_gallery(self) -> None:
        self._controller.finish_typing()
        if item := self._item():
            self._pages.setCurrentWidget(self._gallery)
            self._gallery.open_at("" if item.picture else item.art)

    def _item(self) -> Item | None:
        return self._controller.campaign.items.get(self._item_id)

    def _set(self, **fields: Unpack[tiles.Writing]) -> None:
        self._controller.type_in(intent(tiles.edit, self._item_id, **fields))
        self._refresh()

    def _setter(self, key: str) -> RuleFor:
        return lambda text: intent(tiles.rewrite, self._item_id, {key: text})

    def _set_price(self, text: str) -> Rule:
        price = read_number(text, self._controller.campaign.item(self._item_id).price or 0) if text.strip() else None
        return intent(tiles.edit, self._item_id, price=price)

    def _set_coins(self, text: str) -> Rule:
        return intent(
            tiles.edit, self._item_id, coins=read_number(text, self._controller.campaign.item(self._item_id).coins)
        )

    def _refresh(self) -> None:
        if (item := self._item()) is None or self._controller.system.views.face(item).secret:
            if self.isVisible():
                self.closed.emit()
            return
        self._preview.show_face(self._controller.face(item))
        for key, field in self._lines.items():
            field.show_value(getattr(item, key), item.id)
        self._price.show_value("" if item.price is None else f"{item.price:,}", item.id)
        self._coins.show_value(f"{item.coins:,}", item.id)
        self._coins_box.setVisible(item.kind == COINS)
        self._dots.setCurrentIndex(item.dots)
        sizes = list(_SIZES.values())
        self._size.setCurrentIndex(sizes.index(item.size(False)) if item.size(False) in sizes else -1)
        self._modifiers.show_card(item, item.id)
        self._text.show_value(item.text, setter(_set_text, item.id))
