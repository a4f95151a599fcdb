"""The Feats screen."""

from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.systems.crowns.character import advancement, own_feats, roles
from crowns_desktop.systems.crowns.character.feats import rank
from crowns_desktop.systems.crowns.state import character_state
from crowns_desktop.views.stores import Stall, Store, Ware

_WITHIN_REACH, _KNOWN = "within-reach", "known"


def feats_of(campaign: Campaign, character: Character) -> Store:
    offered = own_feats.on_offer(campaign, character)

    def ware(key: str) -> Ware:
        """It shows the next rank, if there is one."""
        feat, held = offered[key], rank(character, key)
        last, needs = len(feat.prices), f"Needs {feat.requirement}. " if feat.requires else ""
        shown = min(held + 1, last)
        actions, categories = [], []
        if held:
            actions.append(Action("Take away", intent(advancement.forget, character.id, key)))
            categories.append(_KNOWN)
        if held < last:
            actions.append(Action("Learn", intent(advancement.learn, character.id, key)))
            actions.append(Action("Grant", intent(advancement.learn, character.id, key, free=True)))
        if held < last and character.is_adventurer and character_state(character).from_paper:
            copy = intent(advancement.copy_feat, character.id, key)
            actions.append(Action("Had it", copy, "It is on the paper sheet already"))
        if not advancement.obstacle(campaign, character, key):
            categories.append(_WITHIN_REACH)
        return Ware(
            key,
            feat.title(shown),
            needs + feat.text(shown),
            "",
            f"{feat.prices[held]:,} xp" if held < last else "",
            tuple(actions),
            categories=tuple(categories),
            mark="Known" if held == last else f"{held} of {last}" if held else "",
            longest=(feat.title(last), needs + feat.text(last)),
        )

    if roles.is_animal(character):
        return Store(f"{character.name} cannot learn feats.", (Stall("Feats", "", list),))
    note = "By the book, learning one is an action in a full rest. Grant is the referee’s gift, at no cost."
    categories = {_WITHIN_REACH: "Within reach", _KNOWN: "Known"}
    stalls = (Stall("Feats", note, lambda: tuple(map(ware, offered)), categories),)
    return Store(
        f"{character.name}: {advancement.spendable(character):,} xp to spend, of {character.xp:,} earned", stalls
    )
