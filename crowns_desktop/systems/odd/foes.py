"""The Odd hack's foes, as a fight keeps track of them."""

from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.skirmishes.foes import Foes
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.values import MAX_SCORE
from crowns_desktop.systems.odd.records import Foe, Monster
from crowns_desktop.systems.odd.state import helpless
from crowns_desktop.systems.odd.terms import DEXTERITY, STRENGTH, WILL

_DICE = ("d4", "d6", "d8", "d10", "d12")


def _ask_numbers(campaign: Campaign, form: Form) -> Monster:
    usual = Monster(name="Foe")

    def number(key: str, label: str, value: int, least: int = 0) -> int:
        return form.number(key, label, value, least, MAX_SCORE, afresh=True)

    return Monster(
        name=usual.name,
        hp=number("hp", "HP", usual.hp),
        armor=number("armor", "Armor", usual.armor),
        strength=number("strength", STRENGTH, usual.strength, 1),
        dexterity=number("dexterity", DEXTERITY, usual.dexterity),
        will=number("will", WILL, usual.will),
        damage=_DICE[form.pick("damage", "Damage", _DICE, _DICE.index(usual.damage))],
    )


FOES = Foes(
    monster=Monster,
    foe=Foe,
    ask_numbers=_ask_numbers,
    states={
        "enhanced": "Enhanced",
        "impaired": "Impaired",
        "blinded": "Blinded",
        "disarmed": "Disarmed",
        "prone": "Prone",
        "immobilized": "Immobilized",
        "stunned": "Stunned",
        "hypnotized": "Hypnotized",
        "unmoved": "Past hypnosis",
        "snagged": "One strand",
        "webbed": "Webbed",
    },
    helpless=helpless,
)


def hp_left(foe: Foe) -> int:
    return max(0, foe.hp - foe.lost_hp)


def scores(foe: Foe) -> dict[str, int]:
    return {STRENGTH: max(0, foe.strength - foe.lost_strength), DEXTERITY: foe.dexterity, WILL: foe.will}
