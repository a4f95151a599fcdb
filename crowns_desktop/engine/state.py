"""A system's own state, which records store as JSON, read and written through the model that declares it.

Every field of such a model has a default. Its constructor's signature is therefore also that of a change to a few
fields, and mypy checks each `change` against it. Defaults are not stored, so a new field needs no migration.
"""

from collections.abc import Callable
from typing import Generic, ParamSpec, TypeVar, cast

from pydantic import JsonValue

from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign, Settings
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Card
from crowns_desktop.model.memo import per_value
from crowns_desktop.model.values import Value, replace

P = ParamSpec("P")
V = TypeVar("V", bound=Value)
C = TypeVar("C", bound=Card)

Retired = dict[str, JsonValue]
"""What format 1 stored and no rule reads. It stays as it is, since an export never loses a key."""


class _Stored(Generic[P, V]):
    def __init__(self, model: Callable[P, V]) -> None:
        self.model = cast(type[V], model)

    def dump(self, state: V) -> dict[str, JsonValue]:
        # `exclude_defaults` alone misses a field that has a serializer of its own.
        usual = {name for name, field in self.model.model_fields.items() if getattr(state, name) == field.default}
        return state.model_dump(mode="json", exclude=usual, exclude_defaults=True, by_alias=True)


class CharacterExtras(_Stored[P, V]):
    def __init__(self, model: Callable[P, V]) -> None:
        super().__init__(model)
        self.of: Callable[[Character], V] = per_value(lambda character: self.model.model_validate(character.extras))

    def change(self, play: Play, who: str, /, *_: P.args, **changes: P.kwargs) -> None:
        character = play.character(who)
        play.put(replace(character, extras=self.dump(self.of(character).with_fields(changes))))


class CampaignExtras(_Stored[P, V]):
    def __init__(self, model: Callable[P, V]) -> None:
        super().__init__(model)
        self._of: Callable[[Settings], V] = per_value(lambda settings: self.model.model_validate(settings.extras))

    def of(self, campaign: Campaign) -> V:
        return self._of(campaign.settings)

    def change(self, play: Play, /, *_: P.args, **changes: P.kwargs) -> None:
        play.put(replace(play.campaign.settings, extras=self.dump(self.of(play.campaign).with_fields(changes))))


class CardTraits(_Stored[P, V]):
    def __init__(self, model: Callable[P, V]) -> None:
        super().__init__(model)
        self.of: Callable[[Card], V] = per_value(lambda card: self.model.model_validate(card.traits))

    def changed(self, card: C, /, *_: P.args, **changes: P.kwargs) -> C:
        """A copy of the card with these traits. One set to its default is taken away, and the rest stay as they are."""
        keys = {self.model.model_fields[name].alias or name for name in changes}
        new = {key: value for key, value in self.dump(self.of(card).with_fields(changes)).items() if key in keys}
        kept = {key: value for key, value in card.traits.items() if key in new or key not in keys}
        return card.with_fields({"traits": kept | new})

    def stated(self, traits: V) -> dict[str, JsonValue]:
        """The traits of a built-in card: each that was given, even at its default, as the catalog's CSV lists them."""
        return traits.model_dump(mode="json", exclude_unset=True, by_alias=True)
