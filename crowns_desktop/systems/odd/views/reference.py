"""The rules in our own words, as this campaign plays them."""

from collections.abc import Mapping, Sequence

import crowns_resources
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.chart import Row
from crowns_desktop.model.words import counted
from crowns_desktop.systems.odd import catalog, defaults, tables
from crowns_desktop.systems.odd.terms import SYSTEM, YES
from crowns_desktop.systems.odd.views import faces
from crowns_desktop.views.sheet import Entry

REMINDERS = (
    Entry("Saves", "Roll a d20 at or under the score."),
    Entry("Attacks", "They always hit. Roll the weapon’s die, and take off the target’s Armor."),
    Entry("Damage", "It takes HP, then Strength. On losing Strength, save Strength or fall. At Strength 0 you die."),
    Entry("Rests", "A short rest restores HP. A full rest restores scores as well."),
    Entry("Levels", "At 5 XP, then 10, 20 and so on, from 0 each time. A d20 over a score raises it by 1, up to 18."),
)


def _advancement(row: Row) -> Entry:
    terms = (
        row["text"],
        f"Hit die {row['die']}.",
        f"From level {row['level']}." if row["level"] != "1" else "",
        "Can be taken again." if row["repeats"] == YES else "",
        f"Needs: {row['needs'].rstrip('.')}." if row["needs"] else "",
    )
    return Entry(row["name"], " ".join(filter(None, terms)))


def every_advancement(campaign: Campaign) -> list[Entry]:
    return [_advancement(row) for row in tables.advancements().rows(campaign)]


def reference(campaign: Campaign) -> Mapping[str, Sequence[Entry]]:
    values = {
        **{rule.key: defaults.die(rule, campaign) for rule in (defaults.IMPAIRED, defaults.ENHANCED, defaults.UNARMED)},
        "naturals": "A 1 always succeeds and a 20 always fails." if defaults.has_naturals(campaign) else "",
        "reloading": "Reloading takes an action after each shot."
        if defaults.has_reloading(campaign)
        else "They need no reloading.",
        "full_rest": counted(defaults.FULL_REST.value(campaign), "day"),
        "lock_supply": defaults.LOCK_SUPPLY.value(campaign),
    }
    return {
        **{
            subject: [Entry(name, text.format(**values).strip()) for name, text in rows.items()]
            for subject, rows in crowns_resources.table(SYSTEM, "reference").items()
        },
        "Advancements": every_advancement(campaign),
        "Arcana": [Entry(card.name, faces.face(card).rule) for card in catalog.arcana(campaign)],
    }
