"""What Crowns' rules take for granted in a record."""

from crowns_desktop.engine.schema import Schema, require_scores
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.values import Record
from crowns_desktop.systems.crowns import state, traits
from crowns_desktop.systems.crowns.character import roles
from crowns_desktop.systems.crowns.terms import ATTRIBUTES, DEFIANCE, MORALE, RESOLVE, SUPPLIES


def _check_sheet(campaign: Campaign, character: Character) -> None:
    if character.is_adventurer:
        require_scores(character, attributes=ATTRIBUTES, tracks=(RESOLVE, *SUPPLIES))
    else:
        require_scores(character, tracks=(RESOLVE,))


def _check_record(campaign: Campaign, record: Record) -> None:
    if isinstance(record, Character) and roles.is_animal(record):
        require_scores(record, attributes=(MORALE,), tracks=(DEFIANCE,))
    elif isinstance(record, Character):
        require_scores(record, attributes=ATTRIBUTES)


SCHEMA = Schema(
    campaign_state=state.CAMPAIGN,
    character_state=state.CHARACTER,
    traits=traits.TRAITS,
    check_sheet=_check_sheet,
    check_record=_check_record,
)
