"""The referee's rules that the clock plays."""

from crowns_desktop.systems.crowns.referee.encounter import infection
from crowns_desktop.systems.crowns.referee.journey import wandering
from crowns_desktop.systems.crowns.referee.settlements import storefronts
from crowns_desktop.systems.crowns.referee.warbands import upkeep
from crowns_desktop.systems.crowns.time.happenings import Happenings

HAPPENINGS = Happenings(
    look_ahead=wandering.look_ahead,
    turns_to_next=wandering.turns_to_next,
    after_turns=wandering.after,
    day_ends=(upkeep.day_ends, storefronts.day_ends, infection.day_ends),
    party_rests=upkeep.after_rest,
)
