"""Gaining and losing conditions, and falling incapacitated."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial

from crowns_desktop.engine.forms import Form, ask_who
from crowns_desktop.engine.inventory import tiles
from crowns_desktop.engine.inventory.slots import zones_of
from crowns_desktop.engine.modifiers.terms import Term
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.engine.together import together
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import CONDITION, Card, Item, Place
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.character import checks, own_conditions, roles
from crowns_desktop.systems.crowns.character.checks import Check
from crowns_desktop.systems.crowns.house_rules import ruled
from crowns_desktop.systems.crowns.state import campaign_state, is_down, set_character_state, under
from crowns_desktop.systems.crowns.terms import DEFIANCE, PACK, RESOLVE, type_of
from crowns_desktop.systems.crowns.traits import RESTS, Rest, traits_of

HEROIC = ("panic", "peril", "exhausted")
_WANTS = ("starving", "exhausted")
"""The conditions that an animal carries as tiles. Any other costs it DEF."""


def cleared_by(campaign: Campaign, kind: str) -> Rest:
    """The shortest rest that ends a condition."""
    booked = catalog.conditions().get(kind, {}).get("clears", "never")
    return RESTS[ruled(campaign, f"{kind} clears", RESTS.index(booked))]


def has_remedy(campaign: Campaign, kind: str) -> bool:
    """Whether salve, sleep or a meal clears the condition that it is for."""
    return bool(ruled(campaign, f"{kind} also"))


def card_of(campaign: Campaign, kind: str) -> Card:
    """A condition's tile, worded for this campaign's house rules."""
    penalty = ruled(campaign, f"{kind} penalty")
    text = catalog.condition_text(kind, cleared_by(campaign, kind), has_remedy(campaign, kind))
    return replace(catalog.card(kind), text=f"−{penalty} to saves. {text}" if penalty else text)


def held(campaign: Campaign, who: str, kinds: Collection[str] | None = None) -> list[Item]:
    """A homebrew condition answers to its type, and also to the rest that ends it, as `long rest`."""
    found = (item for item in campaign.items_of(who) if item.kind == CONDITION)
    return [
        item for item in found if kinds is None or type_of(item) in kinds or f"{traits_of(item).rest} rest" in kinds
    ]


def inflict(play: Play, who: str, kind: str, slot: Place | None = None) -> Asking[None]:
    booked = kind in catalog.conditions()
    if card := card_of(play.campaign, kind) if booked else own_conditions.card_of_type(play.campaign, kind):
        yield from inflict_card(play, who, card, slot)
    else:
        play.notify(
            f"{play.character(who).name} is spared", f"The library no longer has {own_conditions.name_of(kind)}."
        )


def inflict_card(play: Play, who: str, card: Card, slot: Place | None = None) -> Asking[None]:
    character = play.character(who)
    if type_of(card) in HEROIC and under(character, "heroism"):
        play.tell(f"{character.name} shrugs off {card.name}", "Heroism")
    elif roles.is_animal(character) and not (type_of(card) in _WANTS and roles.role_of(character).eats):
        lose_defiance(play, who, f"In place of {card.name}")
    else:
        gained = yield from tiles.gain_condition(play, card, who, slot)
        play.tell(
            f"{character.name} gains {card.name}" if gained else f"{character.name} has no slot left for {card.name}"
        )
        pack = zones_of(play, who)[PACK]
        if len(held(play.campaign, who)) >= pack.columns * pack.rows:
            yield from fall(play, who, "The pack holds nothing but conditions.")


def lose_defiance(play: Play, who: str, why: str) -> None:
    animal = play.character(who)
    if not animal.tracks[DEFIANCE].value:
        return
    animal = play.put(animal.with_track(DEFIANCE, animal.tracks[DEFIANCE].value - 1))
    left = animal.tracks[DEFIANCE].value
    play.tell(f"{animal.name} loses 1 DEF", f"{why}. {f'{left} left.' if left else 'Defeated: it flees, or dies.'}")


def fall(play: Play, who: str, why: str = "") -> Asking[None]:
    """Incapacitate someone. Each ally who sees it saves WIL or gains Panic."""
    character = play.character(who)
    if is_down(character):
        return
    play.name = play.name or f"incapacitate {character.name}"
    set_character_state(play, who, fell_at=campaign_state(play.campaign).turn, mount=None)
    play.notify(f"{character.name} is incapacitated", f"{why} Untended for six turns, they die.".strip(), mark="event")
    allies = roles.people(play.campaign)
    seers = yield from ask_who(f"Who sees {character.name} fall?", "Each saves WIL or gains Panic.", allies)
    yield from together(play, "Save WIL, or gain Panic", [partial(_see_fall, one, character.name) for one in seers])


def _see_fall(who: str, fallen: str, play: Play) -> Asking[None]:
    if not is_down(seer := play.character(who)):
        yield from resist_panic(play, who, f"{seer.name} sees {fallen} fall")


def resist_panic(
    play: Play, who: str, title: str, extra: Sequence[Term] = (), form: Form | None = None
) -> Asking[None]:
    """A WIL save, or Panic. Heroism needs no save."""
    check = Check(who, "WIL", title, ("panic",), extra, "Failure brings Panic.")
    if under(play.character(who), "heroism") or not (yield from checks.save(play, check, form)).succeeded:
        yield from inflict(play, who, "panic")


def clear(play: Play, who: str, kinds: Collection[str], most: int | None = None) -> str:
    """Remove conditions, and say which: `Rid of 2 Wounded and Panic.`, or nothing."""
    gone = held(play.campaign, who, kinds)[:most]
    for item in gone:
        play.remove(item)
    names = [f"{count} {name}" if count > 1 else name for name, count in Counter(item.name for item in gone).items()]
    return f"Rid of {' and '.join(filter(None, (', '.join(names[:-1]), names[-1])))}." if gone else ""


def ended_by(campaign: Campaign, *rests: str) -> list[str]:
    booked = (kind for kind in catalog.conditions() if cleared_by(campaign, kind) in rests)
    return [*booked, *(f"{rest} rest" for rest in rests)]


def restore(play: Play, who: str, amount: int | None = None) -> str:
    """Give back some resolve, or all of it, and say how it stands."""
    character = play.character(who)
    before = character.tracks[RESOLVE]
    after = play.put(character.with_track(RESOLVE, before.maximum if amount is None else before.value + amount))
    return f"Resolve {after.tracks[RESOLVE].value} / {before.maximum}."
