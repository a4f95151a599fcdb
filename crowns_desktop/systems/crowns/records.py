"""Every kind of record that is Crowns' own. Storage loads them for every campaign, so they import no rule."""

from crowns_desktop.model.referee_record import RefereeRecord
from crowns_desktop.systems.crowns.combat.records import Encounter, Foe
from crowns_desktop.systems.crowns.place.records import Holding, Journey, Settlement
from crowns_desktop.systems.crowns.referee.encounter.records import Infection, Monster, OptionalRule
from crowns_desktop.systems.crowns.referee.factions.records import Asset, Faction, FactionTurn, Goal
from crowns_desktop.systems.crowns.referee.generators.records import Npc, RolledName
from crowns_desktop.systems.crowns.referee.journey.records import Area, Inscription
from crowns_desktop.systems.crowns.referee.warbands.records import Stronghold, Warband

KINDS: tuple[type[RefereeRecord], ...] = (
    Settlement,
    Holding,
    Npc,
    RolledName,
    Area,
    Journey,
    Inscription,
    Faction,
    Asset,
    Goal,
    FactionTurn,
    Stronghold,
    Warband,
    Monster,
    Encounter,
    Foe,
    Infection,
    OptionalRule,
)
