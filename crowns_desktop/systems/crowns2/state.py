"""What Crowns 2e keeps in the `extras` of a character and of the campaign."""

from pydantic import Field

from crowns_desktop.engine.play import Play
from crowns_desktop.engine.state import CampaignExtras, CharacterExtras
from crowns_desktop.model.character import Character
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import Amount, Line, Score, Value

RESOLVE = "resolve"
PERIL = "peril"


class CharacterState(Value):
    peril: Amount = 0
    """Not a `Track`, whose maximum could not reach four times the highest resolve."""
    initiative: Line = ""
    """How this round's check came out, in words."""
    adrenaline: bool = False
    staggered: bool = False
    harried: bool = False


class Foe(Value):
    """The party's present target, as the referee gave it."""

    resolve: Score = 3
    fresh: Score = 3
    """The resolve that was typed, for the next of its kind."""
    armor: Score = 0
    defense: Score = 0
    staggered: bool = False
    harried: bool = False
    shocked: bool = False

    def next_of_its_kind(self) -> "Foe":
        return Foe(resolve=self.fresh, fresh=self.fresh, armor=self.armor, defense=self.defense)


class Threat(Value):
    """The last attack on the party, as the referee gave it."""

    rolled: bool = False
    score: Score = 10
    die: int = Field(default=6, ge=4, le=20)
    stunt: Line = ""


class CampaignState(Value):
    round: Amount = 0
    foe: Foe = Foe()
    threat: Threat = Threat()


CHARACTER = CharacterExtras(CharacterState)
character_state, set_character_state = CHARACTER.of, CHARACTER.change
CAMPAIGN = CampaignExtras(CampaignState)
campaign_state, set_campaign_state = CAMPAIGN.of, CAMPAIGN.change


def set_foe(play: Play, **changes: object) -> None:
    set_campaign_state(play, foe=campaign_state(play.campaign).foe.with_fields(changes))


def able(play: Play, who: str) -> Character:
    character = play.character(who)
    if character.status != "active":
        raise Refusal(f"{character.name} is {character.status}.")
    return character
