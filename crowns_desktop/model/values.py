"""The base of every stored value, and the limits on what users type."""

import dataclasses
import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Annotated, ClassVar, ParamSpec, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.words import quoted

P = ParamSpec("P")
V = TypeVar("V", bound="Value")

MAX_NAME = 80
MAX_LINE = 200
MAX_KEY = 600
MAX_TEXT = 20_000
MAX_SCORE = 99
MAX_AMOUNT = 9_999_999

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


def _without_controls(text: str) -> str:
    return _CONTROL.sub("", text)


def _one_line(text: str) -> str:
    if text.isprintable():
        return " ".join(text.split())
    return " ".join(filter(None, map(_without_controls, text.split())))


def _filled(text: str) -> str:
    if not text:
        raise ValueError("cannot be empty")
    return text


Name = Annotated[str, Field(max_length=MAX_NAME), AfterValidator(_one_line), AfterValidator(_filled)]
Line = Annotated[str, Field(max_length=MAX_LINE), AfterValidator(_one_line)]
Text = Annotated[str, Field(max_length=MAX_TEXT), AfterValidator(_without_controls)]
Key = Annotated[str, Field(max_length=MAX_KEY)]
"""A word for the app's own use: an id, a catalog entry, a kind or a drawing."""
Score = Annotated[int, Field(ge=0, le=MAX_SCORE)]
Amount = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]

_COMPLAINTS = {
    "string_too_long": "can be at most {max_length:,} characters long",
    "greater_than_equal": "cannot be less than {ge:,}",
    "less_than_equal": "cannot be more than {le:,}",
    "value_error": "{error}",
}


def _first(error: ValidationError) -> ErrorDetails:
    return error.errors(include_url=False, include_input=False)[0]


def _complaint(detail: ErrorDetails) -> str:
    template = _COMPLAINTS.get(detail["type"])
    return template.format(**detail.get("ctx", {})) if template else f"is not valid ({detail['msg']})"


def explain(error: ValidationError) -> str:
    """Say in one sentence which field is wrong, and how."""
    first = _first(error)
    field = next((part for part in reversed(first["loc"]) if isinstance(part, str)), "value")
    return f"The {field.replace('_', ' ')} {_complaint(first)}."


def explain_within(field: str, stored: object, error: ValidationError) -> str:
    """As `explain`, for the JSON stored in a field, with the whole way to the wrong value: `extras.unfinished.left`."""
    first, path = _first(error), [field]
    for part in first["loc"]:
        # The other parts name what is missing, or one of a union's types.
        members = dict(enumerate(stored)) if isinstance(stored, list) else stored
        if isinstance(members, dict) and part in members:
            stored = members[part]
        elif first["type"] != "missing":
            continue
        path.append(str(part))
    return f"{quoted('.'.join(path), MAX_LINE)} {_complaint(first)}."


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def from_fields(cls, fields: Mapping[str, object]) -> Self:
        """As `checked`, where the names of the fields are data, such as a file's."""
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            raise Refusal(explain(error)) from error

    def with_fields(self, changes: Mapping[str, object]) -> Self:
        """As `replace`, where the names of the fields are data, such as a form's."""
        return self.from_fields({**self.__dict__, **changes})


def checked(kind: Callable[P, V], /, *unnamed: P.args, **fields: P.kwargs) -> V:
    """Build a value from what a user gave, or refuse."""
    try:
        return kind(*unnamed, **fields)
    except ValidationError as error:
        raise Refusal(explain(error)) from error


if TYPE_CHECKING:
    # mypy checks the field names and types in a call to this one function, for pydantic's models as for dataclasses.
    from dataclasses import replace as replace
else:

    def replace(value, /, **changes):
        """A copy with some fields changed. A `Value` is validated again, and may be refused."""
        return value.with_fields(changes) if isinstance(value, Value) else dataclasses.replace(value, **changes)


class Record(Value):
    """A value with an identity: one row in the campaign file."""

    TABLE: ClassVar[str]
    """Its table in the campaign file."""

    id: Key

    @classmethod
    def noun(cls) -> str:
        """What one is called in a message."""
        return cls.TABLE.replace("_", " ")
