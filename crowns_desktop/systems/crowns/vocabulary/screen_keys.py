"""The keys of the referee's screens and of their tabs, by which a rule brings one to the front."""

ENCOUNTER = "encounter"
FIGHT_TAB, PARLEY_TAB, PREPARED_TAB, BESTIARY_TAB = "fight", "parley", "prepared", "bestiary"

JOURNEY = "journey"
WILDERNESS_TAB, LANGUAGE_TAB = "wilderness", "language"

SETTLEMENTS = "settlements"
PLACES_TAB, PROPERTY_TAB, PEOPLE_TAB, NAMES_TAB = "places", "property", "people", "names"

WARBANDS = "warbands"
FACTIONS = "factions"
