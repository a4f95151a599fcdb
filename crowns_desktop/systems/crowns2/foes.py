"""Crowns 2e's foes, as a fight keeps track of them."""

from crowns_desktop.engine.acting import absence
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.skirmishes.foes import Foes, round_of
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.values import MAX_SCORE
from crowns_desktop.systems.crowns2 import tables
from crowns_desktop.systems.crowns2.armor import ARMORS
from crowns_desktop.systems.crowns2.defaults import CONDITIONS
from crowns_desktop.systems.crowns2.records import Foe, Monster
from crowns_desktop.systems.crowns2.state import CRIT_DICE, Turn, campaign_state, character_state


def _ask_numbers(campaign: Campaign, form: Form) -> Monster:
    usual, stunts = Monster(name="Foe"), [row["name"] for row in tables.rows(campaign, "stunts")]
    armors = (None, *(kind.key for kind in ARMORS))
    return Monster(
        name=usual.name,
        resolve=form.number("resolve", "Resolve", usual.resolve, 1, MAX_SCORE, afresh=True),
        attack=form.number("attack", "Attack", usual.attack, 0, MAX_SCORE, afresh=True),
        die=CRIT_DICE[form.pick("die", "Die", [f"d{sides}" for sides in CRIT_DICE], CRIT_DICE.index(usual.die))],
        armor=armors[form.pick("armor", "Armor", ("None", *(kind.label for kind in ARMORS)))],
        stunt=("", *stunts)[form.pick("stunt", "Stunt", ("None", *stunts))],
        dodges=form.toggle("dodges", "Dodges", usual.dodges),
        parries=form.toggle("parries", "Parries", usual.parries),
    )


FOES = Foes(
    monster=Monster,
    foe=Foe,
    ask_numbers=_ask_numbers,
    states={"staggered": "Staggered", "harried": "Harried", **CONDITIONS},
    helpless=absence,
    actions=lambda character: 2 if character_state(character).initiative == Turn.TWICE else 1,
)


def resolve_left(foe: Foe) -> int:
    return max(0, foe.resolve - foe.lost_resolve)


def round_now(campaign: Campaign) -> int:
    """A player's campaign counts rounds too, and a referee's fight may begin with a blow and no initiative."""
    return max(campaign_state(campaign).round, round_of(campaign))
