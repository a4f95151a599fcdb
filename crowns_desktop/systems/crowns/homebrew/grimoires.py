"""Homebrew grimoires: their wording, and what the app applies when one is cast."""

import re

from pydantic import ValidationError

from crowns_desktop.engine.content.charts import split
from crowns_desktop.engine.content.kinds import CAPTION, PRICE, SHAPE, Field, Kind, label_of, with_traits
from crowns_desktop.model.chart import Row
from crowns_desktop.model.item import Card
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import capitalized
from crowns_desktop.systems.crowns.catalog import plain_formulas
from crowns_desktop.systems.crowns.character import own_conditions
from crowns_desktop.systems.crowns.formulas import read_formula
from crowns_desktop.systems.crowns.homebrew import conditions
from crowns_desktop.systems.crowns.homebrew.formula_fields import Formula, Wording
from crowns_desktop.systems.crowns.traits import Deed

_NOTHING, _AS_COPIED = "Nothing", "As the original"
_DEEDS = {"Damage": "damage", "Healing": "heal", "A condition": "inflict"}
_TEXTS = ("effect", "strong", "miscast", "source", "recharge")
_BACKLASH = Formula("backlash", "Miscast hurts caster by", hint="Nothing")
_AMOUNTS = ("applies", "Damage", "Healing")
_APPLIED = (
    Field("applies", "The app applies", "pick", _NOTHING, {name: name for name in (_NOTHING, *_DEEDS, _AS_COPIED)}),
    _BACKLASH,
    Formula("targets", "Most targets", blank="1", needs=("applies", *_DEEDS)),
    Formula("strong_targets", "Targets near source", hint="The same", needs=("applies", *_DEEDS)),
    Formula("amount", "Amount", hint="As written", needs=_AMOUNTS),
    Formula("strong_amount", "Amount near source", hint="As written", needs=_AMOUNTS),
    conditions.Names("conditions", "Gives", "list", hint="Such as Frozen", needs=("applies", "A condition")),
    conditions.Names("cures", "Also clears", "list", hint="Such as Panic", needs=("applies", "Healing")),
)


def _deeds(card: Card) -> dict[str, Deed]:
    """What the card does already, unless that could fail at the table."""
    does = card.traits.get("does")
    try:
        deeds = {key: Deed.model_validate(one) for key, one in does.items()} if isinstance(does, dict) else {}
        return {
            key: replace(deed, amount=read_formula(deed.amount), targets=read_formula(deed.targets))
            for key, deed in deeds.items()
        }
    except (ValidationError, Refusal):
        return {}


def _read_deeds(deeds: dict[str, Deed]) -> Row:
    row = {one.key: one.blank for one in _APPLIED}
    if (miscast := deeds.get("miscast")) and miscast.do == "damage" and miscast.caster:
        row["backlash"] = miscast.amount
    if (deed := deeds.get("effect")) is None:
        return {**row, "applies": _AS_COPIED} if "strong" in deeds else row
    strong = deeds.get("strong", deed)
    return row | {
        "applies": label_of(_DEEDS, deed.do, _AS_COPIED),
        "targets": deed.targets,
        "amount": deed.amount,
        "strong_amount": strong.amount,
        "strong_targets": "" if strong.targets == deed.targets else strong.targets,
        "conditions" if deed.do == "inflict" else "cures": own_conditions.names_of(list(deed.conditions)),
    }


def _read(card: Card) -> Row:
    texts = {key: str(card.traits.get(key, "")) for key in _TEXTS}
    row = {**texts, "effect": texts["effect"] or card.text, **_read_deeds(_deeds(card))}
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


def _typed_deeds(row: Row, had: dict[str, Deed]) -> dict[str, Deed]:
    """A copy of one of the book's spells keeps what the fields cannot say, such as its element, where it can."""
    deeds, was = dict(had), _read_deeds(had)
    changed = {key for key in was if was[key] != row[key]}
    if "backlash" in changed:
        deeds.pop("miscast", None)
        if row["backlash"]:
            deeds["miscast"] = Deed(do="damage", amount=row["backlash"], caster=True)
    if row["applies"] == _AS_COPIED or changed <= {"backlash"}:
        return deeds
    deeds = {key: deed for key, deed in deeds.items() if key == "miscast"}
    if do := _DEEDS.get(row["applies"]):
        named = {
            "inflict": [own_conditions.type_named(name) for name in split(row["conditions"])],
            "heal": own_conditions.types_named(row["cures"]),
        }
        for outcome, prefix in (("effect", ""), ("strong", "strong_")):
            amount, targets = row[f"{prefix}amount"], row[f"{prefix}targets"] or row["targets"]
            base = had[outcome] if outcome in had and had[outcome].do == do else Deed.from_fields({"do": do})
            deeds[outcome] = replace(base, amount=amount, targets=targets, conditions=tuple(named.get(do, ())))
    return deeds


def _build(card: Card, row: Row) -> Card:
    if effect := plain_formulas(row["effect"]):
        card = replace(card, text=f"{capitalized(effect)}{'' if effect[-1] in '!?…' else '.'}")
    elif "effect" in card.traits:
        card = replace(card, text="")
    texts = {key: row[key] for key in _TEXTS}
    texts["source"] = row["source"] or ("its source" if row["strong"] or row["strong_amount"] else "")
    hurt = f"the caster takes {{{row['backlash']}}} damage" if row["backlash"] else "the spell fails"
    texts["miscast"] = row["miscast"] or hurt
    deeds = _typed_deeds(_with_amounts(row), _deeds(card))
    does = {key: deed.model_dump(mode="json", exclude_defaults=True) for key, deed in deeds.items()}
    return with_traits(card, **texts, does=does)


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
