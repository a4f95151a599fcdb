"""What such a game declares, for its Fight screen to be drawn."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic

from crowns_desktop.engine.actions import Action, Rule
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.engine.skirmishes.foes import F, Foes, M
from crowns_desktop.engine.skirmishes.turns import Attack
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.views.capabilities import SheetViews
from crowns_desktop.views.pages import Figure, Part
from crowns_desktop.views.paper import Track


@dataclass(frozen=True, kw_only=True)
class FoeViews(Generic[M, F]):
    foes: Foes[M, F]
    sheets: SheetViews

    begin: Sequence[Action]
    """The ways into the first round, the usual one first."""
    next_round: Action
    end_fight: Rule
    foe_attacks: Attack
    hurt: Callable[[Play, str, int], Asking[object] | None]
    """Damage to a foe, from something that is not an attack."""

    usual_action: Callable[[Campaign, Character], Action | None]
    """A row's button. One whose key is `attack` goes to the character's target."""
    spells: Callable[[Campaign, Character], Iterable[Action]]
    member_note: Callable[[Campaign, Character], str]
    member_states: Callable[[Campaign, Character], Iterable[str]]

    brief: Callable[[M | F], Sequence[str]]
    """Its numbers, a few words each, starting with the one that damage comes off."""
    editor: Callable[[Campaign, M | F], Iterable[Part]]
    health: Callable[[F], Figure]
    further_tracks: Callable[[F], Iterable[Track]] = lambda foe: ()
    """What else of it is crossed off on paper."""
    damage: Callable[[Campaign, F], str]
    """The label of its attack."""
    foe_menu: Callable[[F], Iterable[Action]] = lambda foe: ()
