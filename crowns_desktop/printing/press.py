"""What every part of one print job shares."""

from collections.abc import Callable
from dataclasses import dataclass, field

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import Card
from crowns_desktop.printing.page import Frame
from crowns_desktop.printing.shapes import Measure
from crowns_desktop.printing.tile import Tile, lay_out
from crowns_desktop.rules.library import face_of
from crowns_desktop.rules.sheet import Face
from crowns_desktop.rules.system import RuleSystem


@dataclass(frozen=True)
class Press:
    campaign: Campaign
    system: RuleSystem
    frame: Frame
    measure: Measure
    image: Callable[[str], bytes]
    warnings: list[str] = field(default_factory=list)
    _tiles: dict[tuple[Face, bool], Tile] = field(default_factory=dict)

    def tile(self, card: Card, turned: bool) -> Tile:
        """A card's layout, made once however many copies are printed."""
        face = face_of(self.system, card, self.image)
        if (face, turned) not in self._tiles:
            tile = self._tiles[face, turned] = lay_out(face, self.measure, turned)
            if tile.cut:
                self.warnings.append(f"The text on the tile “{face.title}” is too long to fit, and was shortened.")
        return self._tiles[face, turned]
