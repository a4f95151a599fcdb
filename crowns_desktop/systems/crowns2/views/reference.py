"""The rules in our own words, with the campaign's tables and house rules as they stand."""

from collections.abc import Iterator, Mapping, Sequence

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.systems.crowns2 import catalog, defaults, spells, tables
from crowns_desktop.views.sheet import Entry

REMINDERS = (
    Entry("Checks", "Roll a d20 at or under the attribute. Exactly the target is a critical."),
    Entry("Attacks", "The roll that hits is the power. A parry takes off your crit die, a dodge the attacker’s."),
    Entry("Stunts", "A hit for no damage inflicts the weapon’s stunt. An action inflicts any stunt."),
    Entry("At 0 resolve", "Roll a d20 at or under maximum resolve, or die. Live, and gain Shock and an extra action."),
    Entry("Peril", "Fear at maximum resolve; Panic, with no criticals, at twice that; Resignation at four times."),
    Entry("Casting", "Add up one to four d20s, +5 an Anima, −5 an Obscura. Each die over your score uses a charge."),
)


def _damage(campaign: Campaign) -> Iterator[Entry]:
    for row in tables.steps(campaign, "damage"):
        critical = tables.CRITICAL_LABELS[row["critical"]]
        yield Entry(f"From power {row['from']}", f"{row['damage']} damage. On a critical hit: {critical}.")


def _spells(campaign: Campaign) -> Iterator[Entry]:
    for row in tables.rows(campaign, "spells"):
        for spell in spells.sides(row):
            yield Entry(spell.name, " ".join((spell.surroundings(), *spells.effects(campaign, spell), spell.ritual())))


def _house_rules(campaign: Campaign) -> Iterator[Entry]:
    """A group to an entry. What is not marked is a default."""
    groups: dict[str, list[str]] = {}
    for key, rule in defaults.house_rules().items():
        value = f"{rule.label}: {rule.shown(rule.value(campaign)).lower()} ({defaults.source(campaign, key)})."
        groups.setdefault(rule.group, []).append(defaults.without_default(value))
    return (Entry(group, " ".join(values)) for group, values in groups.items())


def reference(campaign: Campaign) -> Mapping[str, Sequence[Entry]]:
    cards = {
        "Weapons": catalog.weapons(campaign),
        "Armor": catalog.armors(campaign),
        "Conditions": catalog.conditions(campaign),
    }
    subjects = {
        **{subject: [Entry(*row) for row in rows.items()] for subject, rows in tables.data("reference").items()},
        f"Damage, by {tables.called(campaign, 'damage')}": list(_damage(campaign)),
        "Stunts": [Entry(row["name"], row["text"]) for row in tables.rows(campaign, "stunts")],
        **{title: [Entry(card.name, card.text) for card in group] for title, group in cards.items()},
        "Spells": list(_spells(campaign)),
        "Defaults and house rules": list(_house_rules(campaign)),
    }
    return {subject: entries for subject, entries in subjects.items() if entries}
