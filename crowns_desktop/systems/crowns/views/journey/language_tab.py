"""The Journey screen's Language tab: talking with strangers, and ancient texts."""

from collections.abc import Iterator

from crowns_desktop.engine import record_edits
from crowns_desktop.engine.actions import Action, intent, setter
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.systems.crowns.character import roles
from crowns_desktop.systems.crowns.character.modifiers import reaches
from crowns_desktop.systems.crowns.gear.modifier_rules import MODIFIERS
from crowns_desktop.systems.crowns.place.whereabouts import (
    journey,
    overrule,
    set_miles_from_home,
)
from crowns_desktop.systems.crowns.referee.journey import language, turns
from crowns_desktop.systems.crowns.referee.journey.records import Inscription
from crowns_desktop.systems.crowns.vocabulary.feat import GIFTED
from crowns_desktop.views.pages import Chip, Chips, Figure, Figures, Group, InfoBox, Line, Paragraph


def groups(campaign: Campaign) -> Iterator[Group]:
    yield Group("", (_speech(campaign),), columns=1)
    yield Group(
        "Ancient texts",
        tuple(_text(campaign, one) for one in campaign.in_order(Inscription)),
        note=f"Reading takes WIL {GIFTED}, a turn and a WIL save. Each reader has one try at each text.",
        empty="Add an inscription or an old page, and what it says.",
        actions=(Action("+ Add a text", language.add),),
    )


def _speech(campaign: Campaign) -> InfoBox:
    miles = journey(campaign).miles_from_home
    apart = language.gap_at(miles)
    chips = (
        Chip(one.label, one == apart, intent(overrule, miles_from_home=min(one.miles, 1000)), one.text)
        for one in language.GAPS
    )
    speakers = roles.people(campaign) if apart.understood is None else []
    return InfoBox(
        "speech",
        "Talking with strangers",
        (
            Figures((Figure("Miles between their homes", miles, setter(set_miles_from_home)),)),
            Chips("", tuple(chips), one_of=True),
        ),
        subtitle=apart.text,
        art="speech",
        actions=tuple(Action(f"{one.name} tries", intent(language.converse, one.id), "A WIL save") for one in speakers),
    )


def _text(campaign: Campaign, text: Inscription) -> InfoBox:
    readers = (_reader(campaign, text, one) for one in campaign.party() if turns.can_act(one, "WIL"))
    return InfoBox(
        text.id,
        text.name,
        (Paragraph(text.text, record_edits.editing(text, "text"), "What it says"), *readers),
        art="rune-scroll",
        rename=record_edits.editing(text, "name"),
        badge="Read" if text.read_by else "",
        menu=(record_edits.deleting(text),),
    )


def _reader(campaign: Campaign, text: Inscription, one: Character) -> Line:
    if one.id in (*text.read_by, *text.failed_by):
        forget = Action("Forget this try", intent(language.forget_try, text.id, one.id))
        read = one.id in text.read_by
        return Line(one.name, "Has read it" if read else "Tried, and failed", menu=(forget,), faded=not read)
    score = f"WIL {MODIFIERS.score(campaign, one, 'WIL')}"
    if not reaches(campaign, one, "WIL"):
        return Line(one.name, f"{score}: too low", faded=True)
    return Line(one.name, score, actions=(Action("Read", intent(language.read, text.id, one.id)),))
