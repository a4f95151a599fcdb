"""Drinking potions. Each dose heals again, or lengthens the effect."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.dice import notation
from crowns_desktop.engine.inventory.slots import title
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option
from crowns_desktop.model.item import Item
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns import effects
from crowns_desktop.systems.crowns.character import conditions
from crowns_desktop.systems.crowns.combat import fight, handling
from crowns_desktop.systems.crowns.combat.turn_actions import TurnAction
from crowns_desktop.systems.crowns.effects import Effect
from crowns_desktop.systems.crowns.gear import gear, stand_ins
from crowns_desktop.systems.crowns.gear.modifier_rules import MODIFIERS
from crowns_desktop.systems.crowns.state import (
    Boon,
    begin_effect,
    campaign_state,
    character_state,
    set_character_state,
    under,
)
from crowns_desktop.systems.crowns.terms import type_of
from crowns_desktop.systems.crowns.traits import TileTraits, traits_of, with_traits
from crowns_desktop.systems.crowns.vocabulary import durations


def _effect_of(potion: Item) -> Effect:
    return effects.of_potion(type_of(potion), potion.name)


def _keep_boon(play: Play, who: str, effect: Effect, potion: Item) -> None:
    boon = Boon(text=f"{potion.text} {MODIFIERS.sentence(potion)}".strip(), modifiers=potion.modifiers)
    set_character_state(play, who, boons={**character_state(play.character(who)).boons, effect: boon})


def drink(play: Play, item_id: str, doses: int = 1) -> Asking[None]:
    """Drinking a potion also identifies it."""
    character, potion = gear.user_of(play, item_id)
    stand_ins.require_truth(play, potion)
    doses, effect = max(1, min(doses, potion.clear)), _effect_of(potion)
    play.put(with_traits(potion, unidentified=False))
    gear.mark(play, item_id, doses)
    play.name = f"drink {title(play, potion)}"
    handling.use(play, character.id, potion, TurnAction.DRINK)
    notes, faces = ["Under Dispelling, it does nothing."], list[int]()
    if effect == "dispelling" or not under(character, "dispelling"):
        draught = traits_of(potion)
        if potion.modifiers and not draught.turns:
            draught = replace(draught, turns=1)
        notes, faces = yield from _take_effect(play, character.id, potion, draught, doses)
        if draught.turns and (potion.modifiers or effect not in effects.POTIONS):
            _keep_boon(play, character.id, effect, potion)
    for plight in ("mindwarped", "enthralled") if effect == "dispelling" else ():
        if plight in fight.plights(play.campaign, character.id):
            fight.set_plight(play, character.id, plight, False)
            notes.append(f"No longer {plight}.")
    if gear.is_unknown(potion):
        notes.append("Now it is identified.")
    amount = f"{doses} doses" if doses > 1 else "a dose"
    play.tell(f"{character.name} drinks {amount} of {potion.name}", " ".join(filter(None, notes)), faces)


def _take_effect(
    play: Play, who: str, potion: Item, draught: TileTraits, doses: int
) -> Asking[tuple[list[str], list[int]]]:
    """Returns what to say of it, and the dice rolled."""
    effect, notes, rolled, healed = _effect_of(potion), [], list[int](), 0
    if draught.heals:
        # The question can be cancelled, which leaves the potion unidentified.
        secret = gear.is_unknown(potion)
        name = title(play, potion) if secret else effects.label(effect)
        text = "Roll to learn what it does." if secret else f"{draught.heals} resolve comes back."
        for dose in range(1, doses + 1):
            heading = f"{name}, dose {dose}" if doses > 1 else name
            total, faces = yield from notation.roll_total(heading, draught.heals, text)
            healed, rolled = healed + max(0, total), [*rolled, *faces]
        notes.append(conditions.restore(play, who, healed))
    notes.append(conditions.clear(play, who, draught.cures, draught.most * doses or None))
    for _ in range(doses if effect == "restoration" else 0):
        notes += yield from _restoration(play, who)
    if draught.turns:
        late = fight.late_in_the_turn(play.campaign) and effect not in character_state(play.character(who)).effects
        begin_effect(play, who, effect, draught.turns * doses + late)
        left = character_state(play.character(who)).effects[effect] - campaign_state(play.campaign).turn
        notes.append(f"It lasts {durations.span(left)}.")
    return notes, rolled


def _restoration(play: Play, who: str) -> Asking[list[str]]:
    notes = [conditions.clear(play, who, conditions.ended_by(play.campaign, "short"))]
    lasting = {
        type_of(item): item for item in conditions.held(play.campaign, who, conditions.ended_by(play.campaign, "long"))
    }
    if lasting:
        options = (Option(kind, item.name, art=item.art, suggested=True) for kind, item in lasting.items())
        notes.append(
            conditions.clear(play, who, [(yield from questions.choose_one("Which condition goes?", options))], 1)
        )
    return notes
