"""Every kind of record that is Crowns' own."""

from crowns_desktop.systems.crowns.records import encounter, faction, journey, settlement, warband

KINDS = (*settlement.KINDS, *journey.KINDS, *faction.KINDS, *warband.KINDS, *encounter.KINDS)
