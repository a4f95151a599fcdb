"""The makings of a system's model of `Card.traits`.

Cards travel between games and through users' own files, so their traits hold more than one game declares.
"""

from typing import Annotated, TypeVar

from pydantic import BeforeValidator, ConfigDict, ValidationError, ValidatorFunctionWrapHandler, WrapValidator
from pydantic_core import PydanticUseDefault

from crowns_desktop.model.values import Value

T = TypeVar("T")


class Traits(Value):
    """A trait that the model does not declare stays on its card, unread."""

    model_config = ConfigDict(extra="ignore")


def _or_default(value: object, validate: ValidatorFunctionWrapHandler) -> object:
    try:
        return validate(value)
    except ValidationError as error:
        raise PydanticUseDefault from error


OrDefault = Annotated[T, WrapValidator(_or_default)]
"""A value that does not fit reads as the field's default: `armor` is a number in one game and a word in another."""
Flag = Annotated[bool, BeforeValidator(bool)]
"""Set by any value that is not empty."""
