"""One tile, as large as fits."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from crowns_desktop.views.sheet import Face
from crowns_ui import painting


class TilePreview(QWidget):
    def __init__(self, height: int = 120) -> None:
        super().__init__()
        self.face: Face | None = None
        self.setFixedHeight(height)

    def show_face(self, face: Face) -> None:
        self.face = face
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if face := self.face:
            slot = min(self.height() // face.height, self.width() // face.width)
            room = self.size() - QSize(face.width, face.height) * slot
            with QPainter(self) as painter:
                picture = painting.tile_picture(face, False, slot, self.devicePixelRatioF())
                painter.drawPixmap(room.width() // 2, room.height() // 2, picture)
