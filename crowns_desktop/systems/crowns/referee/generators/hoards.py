"""Hoards of an exact worth, and how much the party needs to level."""

from collections.abc import Iterator
from random import Random

from crowns_desktop.engine import questions
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.inventory import slots
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import REFEREE, Asking, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Card
from crowns_desktop.model.values import MAX_AMOUNT
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.character import levels
from crowns_desktop.systems.crowns.gear.unknown_magic import Sort, unknown_magic
from crowns_desktop.systems.crowns.trade import money, treasure
from crowns_desktop.systems.crowns.trade.treasure import GEMS_TO_A_SLOT
from crowns_desktop.systems.crowns.traits import Piece

_MAGIC: dict[Sort, str] = {"potions": "A potion", "grimoires": "A grimoire", "magic": "A magic item"}
_MOST = {"art": 6, "gems": 4 * GEMS_TO_A_SLOT}
"""So that even a dragon's hoard is about a dozen tiles."""
_OF_A_TIER = {"art": 2, "gems": GEMS_TO_A_SLOT}
_TRIFLE = 30
"""A piece worth less than one part in this many of its budget is not worth a slot."""


def short_of_level(character: Character) -> int:
    return levels.xp_for_level(character, levels.level_of(character) + 1) - character.xp


def to_level(campaign: Campaign) -> int:
    """Xp is shared evenly, so everyone needs the share of whoever is furthest from their next level."""
    party = campaign.active_adventurers()
    return len(party) * max(map(short_of_level, party), default=0)


def needs(campaign: Campaign) -> str:
    return " ".join(
        f"{one.name} is {short_of_level(one):,} xp from level {levels.level_of(one) + 1}."
        for one in campaign.active_adventurers()
    )


def _pieces(campaign: Campaign, sort: str, budget: int, chance: Random) -> Iterator[Piece]:
    """From the dearest down, with no two alike, and only a few from each tier but the first."""
    tiers = sorted(zip(treasure.tier_values(campaign, sort), catalog.treasure()[sort], strict=True), reverse=True)
    least = max(1, budget // _TRIFLE)
    for at, (value, names) in enumerate(tiers):
        for name in chance.sample(names, _OF_A_TIER[sort] if at else len(names)):
            if least <= value <= budget:
                budget -= value
                yield Piece(name=name, value=value)


def mix(campaign: Campaign, worth: int, chance: Random) -> tuple[list[Card], int]:
    """Tiles of art and gems, and the coins that make up the rest of `worth`."""
    goods = worth * chance.randint(60, 90) // 100
    art = list(_pieces(campaign, "art", goods * chance.randint(30, 80) // 100, chance))[: _MOST["art"]]
    gems = list(_pieces(campaign, "gems", goods - sum(piece.value for piece in art), chance))[: _MOST["gems"]]
    cards = [treasure.card_of("art", [piece]) for piece in art]
    cards += [treasure.card_of("gems", gems[at : at + GEMS_TO_A_SLOT]) for at in range(0, len(gems), GEMS_TO_A_SLOT)]
    return cards, worth - sum(card.price or 0 for card in cards)


def ask(play: Play, worth: int = 0) -> Asking[tuple[list[Card], int]]:
    """The tiles and the coins of a hoard, which is logged. Its worth starts as a quarter of a level, unless given."""
    form, needed = Form(), to_level(play.campaign)

    def question() -> Question:
        typed = form.number("worth", "Worth", min(worth or -(-needed // 4), MAX_AMOUNT) or 100, 1, afresh=True)
        for sort, label in _MAGIC.items():
            form.toggle(sort, label)
        text = f"Coins, gems and art worth exactly {money.crowns(typed)}. The die decides only the mix."
        if party := len(play.campaign.active_adventurers()):
            text += f" Brought home, that is {typed // party:,} xp each. It takes {needed:,} to level everyone."
        return Question("A hoard", text, (100,), pause=True, whose=REFEREE)

    faces = questions.faces_of((yield from form.ask(question)))
    chance = Random(f"{faces[0]} {form['worth']}")
    cards, coins = mix(play.campaign, form["worth"], chance)
    found = [money.crowns(coins), *(piece.name.lower() for card in cards for piece in treasure.pieces(card))]
    magic = [
        questions.answer_all(unknown_magic(sort), questions.leave_to_chance(chance)) for sort in _MAGIC if form[sort]
    ]
    found += [f"{slots.title(play, card).lower()} (unidentified)" for card in magic]
    play.log(f"A hoard worth {money.crowns(form['worth'])}", f"{', '.join(found)}.", faces)
    return [*cards, *magic], coins


def place(play: Play, worth: int = 0) -> Asking[None]:
    """On the ground."""
    cards, coins = yield from ask(play, worth)
    play.name = "place a hoard"
    treasure.drop(play, catalog.CROWNS, coins)
    for card in cards:
        treasure.drop(play, card)
