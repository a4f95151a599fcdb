"""What the Odd hack's stored fields are called in the history."""

from crowns_desktop.engine import clock
from crowns_desktop.systems.odd.foes import FOES
from crowns_desktop.systems.odd.terms import HP
from crowns_desktop.views.skirmishes.wording import terms
from crowns_desktop.views.wording import QUIET, SUM, TIMED, Term, Wording, as_written

WORDING = Wording(
    {
        **terms(FOES),
        "odd_foe.lost_hp": Term("HP lost", amount=True),
        "odd_foe.lost_strength": Term("Strength lost", amount=True),
        "*.hp": Term("HP"),
        "character.tracks": Term("", entry=lambda campaign, record, key: "HP" if key == HP else key),
        "character.extras.supply": SUM,
        "character.extras.lost": Term("damage to", entry=as_written),
        "character.extras.lost.*": Term(amount=True, wiped=True),
        "character.extras.critical": Term("critically hurt"),
        "character.extras.drained": Term("incapacitated"),
        "character.extras.wolf": Term("shape", lambda campaign, wolf: "a werewolf’s"),
        "character.extras.untended": Term("minutes untended", timed=True),
        "character.extras.wolf.minutes_left": TIMED,
        "campaign.extras.minute": Term("time", lambda campaign, minute: clock.hour_of(minute)),
        "campaign.extras.foe": QUIET,
        "campaign.extras.fresh_foe": QUIET,
        "card.traits.power": Term("plays as"),
        "card.traits.adds": Term("adds to other armor"),
        "card.traits.use": Term("used as"),
        "card.traits.failures": Term("failed saves in a row"),
        "card.traits.shrunk": Term("has shrunk something"),
        "card.traits.field": Term("the field’s HP"),
        "card.traits.read_on": Term("last read on day"),
        "card.traits.hurt": Term("HP lost"),
    }
)
