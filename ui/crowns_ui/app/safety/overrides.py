"""Keeping exceptions inside the methods that Qt calls.

One that escapes while Python is further up the stack, as during `show()`, is left pending. PySide 6.12 then frees the
next override that it looks up, and the process crashes.
"""

import sys
from collections.abc import Callable
from functools import wraps
from types import FunctionType

from PySide6.QtCore import QObject

_UNHANDLED = {"event": False, "eventFilter": False, "viewportEvent": False}


def _guarded(method: Callable[..., object]) -> Callable[..., object]:
    @wraps(method)
    def guarded(*arguments: object, **named: object) -> object:
        try:
            return method(*arguments, **named)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return _UNHANDLED.get(method.__name__)

    return guarded


def _guard_class(kind: type) -> None:
    if not kind.__module__.startswith("crowns_ui."):
        return
    qt_base = next(base for base in kind.__mro__ if base.__module__.startswith("PySide6"))
    for name, method in list(vars(kind).items()):
        if isinstance(method, FunctionType) and not name.startswith("_") and hasattr(qt_base, name):
            setattr(kind, name, _guarded(method))


def _descendants(kind: type) -> set[type]:
    children: list[type] = kind.__subclasses__()
    return {found for child in children for found in (child, *_descendants(child))}


def guard() -> None:
    """For every Qt class of ours, those that are imported later included."""

    def on_subclass(kind: type, /, **options: object) -> None:
        super(QObject, kind).__init_subclass__(**options)  # type: ignore[misc]
        _guard_class(kind)

    QObject.__init_subclass__ = classmethod(on_subclass)  # type: ignore[method-assign, assignment]
    for kind in _descendants(QObject):
        _guard_class(kind)
