"""What every part of one print job shares."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import COINS, Card
from crowns_desktop.printing.job import PrintJob
from crowns_desktop.printing.layout.page_frame import Frame
from crowns_desktop.printing.layout.shapes import Measure
from crowns_desktop.printing.layout.tile import Tile, lay_out
from crowns_desktop.printing.layout.typeset import SMALLEST_TYPE
from crowns_desktop.printing.pages.form_fields import CharacterForm, Form
from crowns_desktop.views.rule_system import RuleSystem
from crowns_desktop.views.sheet import Face


@dataclass(frozen=True)
class PrintContext:
    campaign: Campaign
    system: RuleSystem
    job: PrintJob
    frame: Frame
    measure: Measure
    image: Callable[[str], bytes]
    advance: Callable[[int], None]
    """Hears of work done, counted in cards. It raises to stop the job."""
    form: Form | None = None
    """Only a fillable PDF has one."""
    fields: CharacterForm | None = None
    """The part of that form for the sheet that is being laid out."""
    warnings: list[str] = field(default_factory=list)
    _tiles: dict[tuple[Face, bool], Tile] = field(default_factory=dict)

    def about(self, character: Character | None) -> "PrintContext":
        return replace(self, fields=self.form.of(character)) if self.form else self

    def picture(self, digest: str, whose: str) -> bytes:
        """Empty if it is damaged."""
        if not (picture := self.image(digest)):
            self.warnings.append(f"The picture of {whose} is damaged, and was left out.")
        return picture

    def face(self, card: Card) -> Face:
        face = self.system.views.pictured_face(card, lambda digest: self.picture(digest, card.name))
        if card.kind == COINS:
            face = replace(face, write_in=True)
        return face if self.job.marks else replace(face, marked=0)

    def tile(self, face: Face, turned: bool) -> Tile:
        """A face's layout, made once however many copies are printed."""
        if (tile := self._tiles.get((face, turned))) is None:
            tile = self._tiles[face, turned] = lay_out(face, self.measure, turned)
            if tile.cut:
                self.warn_of_cut(f"the tile “{face.title}”")
        return tile

    def warn_of_cut(self, where: str) -> None:
        self.warnings.append(f"The text on {where} does not fit at {SMALLEST_TYPE:g} pt, and was shortened.")
