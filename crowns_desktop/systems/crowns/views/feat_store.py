"""The Feats screen."""

from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.systems.crowns.character import advancement, own_feats, roles
from crowns_desktop.systems.crowns.character.feats import rank
from crowns_desktop.systems.crowns.state import character_state
from crowns_desktop.views.stores import Stall, Store, Ware


def feats_of(campaign: Campaign, character: Character) -> Store:
    offered = own_feats.on_offer(campaign, character)

    def ware(key: str) -> Ware:
        feat, held = offered[key], rank(character, key)
        actions = [Action("Take away", intent(advancement.forget, character.id, key))] if held else []
        if held == len(feat.prices):
            return Ware(key, feat.title(held), feat.text(held), "", "known", tuple(actions))
        copy = Action("Had it", intent(advancement.copy_feat, character.id, key), "It is on the paper sheet already")
        learn = (
            *([copy] if character.is_adventurer and character_state(character).from_paper else ()),
            Action("Learn", intent(advancement.learn, character.id, key)),
            Action("Grant", intent(advancement.learn, character.id, key, free=True)),
        )
        text = f"{f'Needs {feat.requirement}. ' if feat.requires else ''}{feat.text(held + 1)}"
        return Ware(key, feat.title(held + 1), text, "", f"{feat.prices[held]:,} xp", (*learn, *actions))

    if roles.is_animal(character):
        return Store(f"{character.name} cannot learn feats.", (Stall("All", "", list),))
    note = "By the book, learning one is an action in a full rest. Grant is the referee’s gift, at no cost."
    stalls = (
        Stall("All", note, lambda: tuple(map(ware, offered))),
        Stall("Within reach", note, lambda: tuple(map(ware, advancement.within_reach(campaign, character)))),
        Stall(
            "Known",
            "Each shows its next rank, if it has one.",
            lambda: tuple(map(ware, character_state(character).feats)),
        ),
    )
    return Store(
        f"{character.name}: {advancement.spendable(character):,} xp to spend, of {character.xp:,} earned", stalls
    )
