"""What Crowns 2e's stored fields are called in the history."""

from crowns_desktop.engine import clock
from crowns_desktop.systems.crowns2.foes import FOES
from crowns_desktop.systems.crowns2.state import TURNS, Turn
from crowns_desktop.views.skirmishes.wording import terms
from crowns_desktop.views.wording import QUIET, Term, Wording

WORDING = Wording(
    {
        **terms(FOES),
        "crowns2_foe.lost_resolve": Term("resolve lost", amount=True),
        "*.die": Term(show=lambda campaign, sides: f"d{sides}"),
        "character.extras.peril": Term("Peril", amount=True, wiped=True),
        "character.extras.initiative": Term(show=lambda campaign, turn: TURNS[Turn(turn)].rstrip(".").lower()),
        "campaign.extras.minute": Term("time", lambda campaign, minute: clock.reading(minute)),
        "campaign.extras.foe": QUIET,
        "campaign.extras.threat": QUIET,
        "campaign.extras.attackers_die": QUIET,
        "card.traits.use": Term("used for"),
        "card.traits.type": QUIET,
        "card.traits.armor": Term("plays as"),
        "card.traits.until": Term("lasts until"),
    }
)
