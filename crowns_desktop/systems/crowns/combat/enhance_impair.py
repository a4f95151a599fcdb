"""Enhanced and impaired attacks, for adventurers, monsters and warbands alike."""

from collections.abc import Mapping

DICE = ("d4", "d6", "d8", "d10", "d12")


def first_cause(causes: Mapping[str, object]) -> str:
    """The first reason that holds, or nothing."""
    return next((why for why, holds in causes.items() if holds), "")


def die(own: str, enhanced: bool, impaired: bool) -> str:
    return own if enhanced == impaired else DICE[-1] if enhanced else DICE[0]


def die_and_why(own: str, enhanced: str, impaired: str) -> tuple[str, str]:
    """What is rolled for damage, and a bracket that says why, if it needs saying."""
    if enhanced and impaired:
        why = " (enhanced and impaired cancel)"
    else:
        why = f" (enhanced: {enhanced})" if enhanced else f" (impaired: {impaired})" if impaired else ""
    return die(own, bool(enhanced), bool(impaired)), why
