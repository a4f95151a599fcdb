"""Homebrew grimoires: their wording, and what the app applies when one is cast."""

import re

from crowns_desktop.engine.content.charts import split
from crowns_desktop.engine.content.kinds import CAPTION, PRICE, SHAPE, Field, Kind
from crowns_desktop.model.chart import Row
from crowns_desktop.model.item import Card
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import capitalized
from crowns_desktop.systems.crowns.catalog import plain_formulas
from crowns_desktop.systems.crowns.character import own_conditions
from crowns_desktop.systems.crowns.homebrew import conditions
from crowns_desktop.systems.crowns.homebrew.formula_fields import Formula, Wording
from crowns_desktop.systems.crowns.traits import DeedKind, Outcome, SpellOutcome, traits_of, with_traits
from crowns_desktop.systems.crowns.vocabulary.choices import Choices

_APPLIES = Choices[DeedKind | None](
    ("Nothing", "Nothing", None),
    ("Damage", "Damage", "damage"),
    ("Healing", "Healing", "heal"),
    ("A condition", "A condition", "inflict"),
    ("As the original", "As the original", None),
)
_NOTHING, _DAMAGE, _HEALING, _CONDITION, _AS_COPIED = _APPLIES.labels
_TARGETED = (_DAMAGE, _HEALING, _CONDITION)
_AMOUNTS = (_DAMAGE, _HEALING)
_PREFIXES: dict[Outcome, str] = {"effect": "", "strong": "strong_"}
"""What begins the keys of each outcome's fields."""
_BACKLASH = Formula("backlash", "Miscast hurts caster by", hint="Nothing")
_APPLIED = (
    Field("applies", "The app applies", "pick", _NOTHING, _APPLIES.labels),
    _BACKLASH,
    Formula("targets", "Most targets", blank="1", needs=("applies", *_TARGETED)),
    Formula("strong_targets", "Targets near source", hint="The same", needs=("applies", *_TARGETED)),
    Formula("amount", "Amount", hint="As written", needs=("applies", *_AMOUNTS)),
    Formula("strong_amount", "Amount near source", hint="As written", needs=("applies", *_AMOUNTS)),
    conditions.Names("conditions", "Gives", "list", hint="Such as Frozen", needs=("applies", _CONDITION)),
    conditions.Names("cures", "Also clears", "list", hint="Such as Panic", needs=("applies", _HEALING)),
)


def _read_deeds(deeds: dict[Outcome, SpellOutcome]) -> Row:
    row = {one.key: one.blank for one in _APPLIED}
    if (miscast := deeds.get("miscast")) and miscast.do == "damage" and miscast.caster:
        row["backlash"] = miscast.amount
    if (deed := deeds.get("effect")) is None:
        return {**row, "applies": _AS_COPIED} if "strong" in deeds else row
    strong = deeds.get("strong", deed)
    return row | {
        "applies": next((key for key in _TARGETED if _APPLIES[key] == deed.do), _AS_COPIED),
        "targets": deed.targets,
        "amount": deed.amount,
        "strong_amount": strong.amount,
        "strong_targets": "" if strong.targets == deed.targets else strong.targets,
        "conditions" if deed.do == "inflict" else "cures": own_conditions.names_of(deed.conditions),
    }


def _read(card: Card) -> Row:
    spell = traits_of(card)
    row = {
        "effect": spell.effect or card.text,
        "strong": spell.strong,
        "miscast": spell.miscast,
        "source": spell.source,
        "recharge": spell.recharge,
        **_read_deeds(spell.does),
    }
    for key in ("strong_amount", "amount"):
        if row["applies"] not in _AMOUNTS or _with_amounts({**row, key: ""}) == _with_amounts(row):
            row[key] = ""
    return row


def _first_formula(wording: str) -> str:
    return found[1] if (found := re.search(r"\{([^{}]*)\}", wording)) else ""


def _with_amounts(row: Row) -> Row:
    """An amount left empty is the first formula in the wording."""
    if row["applies"] not in _AMOUNTS:
        return {**row, "amount": "0", "strong_amount": "0"}
    amount = row["amount"] or _first_formula(row["effect"]) or "SUM"
    strong = row["strong_amount"] or _first_formula(row["strong"]) or amount
    return {**row, "amount": amount, "strong_amount": strong}


def _typed_deeds(row: Row, had: dict[Outcome, SpellOutcome]) -> dict[Outcome, SpellOutcome]:
    """A copy of one of the book's spells keeps what the fields cannot say, such as its element, where it can."""
    deeds, was = dict(had), _read_deeds(had)
    changed = {key for key in was if was[key] != row[key]}
    if "backlash" in changed:
        deeds.pop("miscast", None)
        if row["backlash"]:
            deeds["miscast"] = SpellOutcome(do="damage", amount=row["backlash"], caster=True)
    if row["applies"] == _AS_COPIED or changed <= {"backlash"}:
        return deeds
    deeds = {key: deed for key, deed in deeds.items() if key == "miscast"}
    if do := _APPLIES[row["applies"]]:
        named = {
            "inflict": tuple(map(own_conditions.type_named, split(row["conditions"]))),
            "heal": own_conditions.types_named(row["cures"]),
        }
        for outcome, prefix in _PREFIXES.items():
            amount, targets = row[f"{prefix}amount"], row[f"{prefix}targets"] or row["targets"]
            base = had[outcome] if outcome in had and had[outcome].do == do else SpellOutcome(do=do)
            deeds[outcome] = replace(base, amount=amount, targets=targets, conditions=named.get(do, ()))
    return deeds


def _build(card: Card, row: Row) -> Card:
    if effect := plain_formulas(row["effect"]):
        card = replace(card, text=f"{capitalized(effect)}{'' if effect[-1] in '!?…' else '.'}")
    elif traits_of(card).effect:
        card = replace(card, text="")
    hurt = f"the caster takes {{{row['backlash']}}} damage" if row["backlash"] else "the spell fails"
    return with_traits(
        card,
        effect=row["effect"],
        strong=row["strong"],
        miscast=row["miscast"] or hurt,
        source=row["source"] or ("its source" if row["strong"] or row["strong_amount"] else ""),
        recharge=row["recharge"],
        does=_typed_deeds(_with_amounts(row), traits_of(card).does),
    )


KIND = Kind(
    "Grimoire",
    "Write formulas as [SUM] + [DICE] or {sum+dice}. HIGH is the highest die.",
    Card(name="New grimoire", kind="grimoire", art="grimoire", caption="Grimoire"),
    (
        Wording("effect", "Effect", "text", hint="Such as: [SUM] + [DICE] damage to one target"),
        Wording("strong", "Effect near its source", "text", hint="The same"),
        Wording("miscast", "Miscast", "text", hint="The spell fails"),
        Field("source", "Source", hint="What strengthens it"),
        Field("recharge", "Recharge", hint="What clears a dot"),
        PRICE,
        *_APPLIED,
        *SHAPE,
        CAPTION,
    ),
    _read,
    _build,
)
