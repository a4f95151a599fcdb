"""What the Odd hack keeps in the `traits` of a card."""

from typing import Annotated, Literal

from pydantic import Field

from crowns_desktop.engine.state import CardTraits
from crowns_desktop.engine.traits import Flag, OrDefault, Traits
from crowns_desktop.model.values import MAX_AMOUNT, Amount, Text
from crowns_desktop.systems.odd.terms import Power

Use = Literal["", "melee", "ranged", "firearm", "consumable", "locks"]


class TileTraits(Traits):
    power: OrDefault[Power] = Power.PLAIN
    armor: OrDefault[Annotated[int, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]] = 0
    adds: Flag = False
    """Its armor adds to the rest, where otherwise only the best counts."""
    type: OrDefault[Text | None] = None
    """What a Weapon Master knows it as. Without one, that is its name."""
    use: OrDefault[Use] = ""
    unloaded: Flag = False

    failures: OrDefault[Amount] = 0
    """The rusted crown's failed saves in a row."""
    fused: Flag = False
    shrunk: Flag = False
    """The magnifying lens has shrunk something."""
    field: OrDefault[Amount] = 0
    """The HP of the talisman's field, while it is up."""
    read_on: OrDefault[Amount] = 0
    """The day on which the Akashic records were last read."""
    hurt: OrDefault[Amount] = 0
    """The HP that the bird has lost."""
    dead: Flag = False


TRAITS = CardTraits(TileTraits)
traits_of, with_traits = TRAITS.of, TRAITS.changed
