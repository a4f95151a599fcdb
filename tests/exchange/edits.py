"""Random edits of an export, as a hand or another program might make them."""

import json
from collections import defaultdict
from copy import deepcopy
from functools import cache, reduce
from operator import getitem

from crowns_desktop.exchange.writers.campaign_json import LISTED
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Card, Item
from crowns_desktop.systems.registry import REFEREE_RECORDS

NUMBERS = (0, 1, 2, 3, -1, 20, 99, 150, 999, 9_999_999, -9_999_999)
TEXTS = ("", "gone", "W" * 80, "<b>&\N{CROWN}", "../x", "fight", "d6", "7", "1/0", "{SUM}", "{", "10 / (DICE - 1)")


def paths(value, path=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [found for key, part in inner for found in ((*path, key), *paths(part, (*path, key)))]


@cache
def schema_of(model):
    return model.model_json_schema()


class Editor:
    """Each kind of edit changes `document` in place."""

    def __init__(self, text, system):
        self._text, self._system = text, system
        original, fields = json.loads(text), defaultdict(list)
        self._words = defaultdict(set)
        """What the export and the catalog hold under each key."""
        cards = [card for group in system.content.catalog(None).values() for card in group]
        for source in (original, [card.model_dump(mode="json") for card in cards]):
            for path in paths(source):
                keys = tuple(key for key in path if isinstance(key, str))
                if source is original and keys[0] != "log":
                    fields[keys].append(path)
                if keys and isinstance(value := reduce(getitem, path, source), str) and len(value) < 40:
                    self._words[keys[-1]].add(value)
        self._fields = list(fields.values())
        """Paths by field, so that a rare field is changed as often as a common one."""
        self._cards = cards

    def edited(self, chance, odd_value):
        self._chance, self._odd, self.document = chance, odd_value, json.loads(self._text)
        edits = (self._traits, self._traits, self._extras, self._extras, self._tile, self._record, self._house_rule)
        for edit in chance.choices(edits, k=chance.randrange(3)) or [self._any_field]:
            edit()
        return self.document

    @property
    def _odd_value(self):
        return deepcopy(self._odd)

    def _any_field(self):
        chance, alike = self._chance, self._chance.choice(self._fields)
        path = chance.choice(alike)
        holder, key = reduce(getitem, path[:-1], self.document), path[-1]
        old = holder[key]
        if isinstance(old, bool):
            near = [not old]
        elif isinstance(old, int | float):
            near = NUMBERS
        elif isinstance(old, list):
            near = [[], old[:1], old * 2, old[::-1], ["gone"]]
        elif isinstance(old, dict):
            near = [{}, {**old, "id": "other"}, {f"{name}?": value for name, value in old.items()}]
        else:
            near = [None, *(self._word(key) for _ in range(5))]
        others = [deepcopy(reduce(getitem, other, self.document)) for other in alike[:8]]
        if (way := chance.randrange(10)) == 9:
            del holder[key]
        else:
            holder[key] = self._odd_value if way == 8 else chance.choice(others if way > 5 else near)

    def _characters(self):
        return [one for leader in self.document["characters"] for one in (leader, *leader["followers"])]

    def _some_card(self):
        """A tile or a card of the library, often made into one of the catalog's first."""
        chance, tiles = self._chance, [tile for one in self._characters() for tile in one["items"]]
        card = chance.choice(self.document["library"] if chance.random() < 0.3 else tiles)
        if chance.random() < 0.7:
            card |= chance.choice(self._cards).model_dump(mode="json") | ({"marked": 0} if "marked" in card else {})
        return card

    def _traits(self):
        traits = self._some_card()["traits"]
        if traits and self._chance.random() < 0.2:
            del traits[self._chance.choice(sorted(traits))]
        else:
            self._set_fields(traits, self._system.schema.traits.model)

    def _tile(self):
        card = self._some_card()
        self._set_fields(card, Item if "place" in card else Card, but=("id", "picture"))

    def _extras(self):
        chance, schema = self._chance, self._system.schema
        if (way := chance.random()) < 0.3:
            self._set_fields(self.document["extras"], schema.campaign_state.model)
        elif way < 0.8:
            self._set_fields(chance.choice(self._characters())["extras"], schema.character_state.model)
        else:
            self._set_fields(chance.choice(self._characters()), Character, but=("id", "portrait", "extras"))

    def _record(self):
        kind = self._chance.choice(REFEREE_RECORDS)
        holder = self.document
        if kind not in LISTED:
            if not holder["dungeons"]:
                holder["dungeons"].append({"id": "new dungeon", "name": "New"})
            holder = self._chance.choice(holder["dungeons"])
        if not (records := holder.setdefault(kind.PLURAL, [])):
            records.append(self._fitting(schema_of(kind), schema_of(kind), "") | {"id": f"new {kind.TABLE}"})
        self._set_fields(self._chance.choice(records), kind)

    def _house_rule(self):
        rule = self._chance.choice(list(self._system.content.house_rules().values()))
        self.document["house_rules"][rule.key] = self._chance.choice((rule.allowed[0], rule.allowed[-1]))

    def _set_fields(self, holder, model, but=()):
        """Most values fit the model, since only those reach the rules."""
        chance, schema = self._chance, schema_of(model)
        for key in chance.choices([key for key in schema["properties"] if key not in but], k=chance.randint(1, 3)):
            fitting = self._fitting(schema["properties"][key], schema, key)
            holder[key] = self._odd_value if chance.random() < 0.05 else fitting

    def _fitting(self, part, schema, key):
        chance = self._chance
        if "$ref" in part:
            return self._fitting(schema["$defs"][part["$ref"].rpartition("/")[2]], schema, key)
        if "anyOf" in part:
            return self._fitting(chance.choice(part["anyOf"]), schema, key)
        if "enum" in part:
            return chance.choice(part["enum"])
        if "const" in part:
            return part["const"]
        match part.get("type"):
            case "null":
                return None
            case "boolean":
                return chance.random() < 0.8
            case "integer" | "number":
                most = part.get("maximum", part.get("exclusiveMaximum", 10**7) - 1)
                return max(part.get("minimum", -most), min(most, chance.choice(NUMBERS)))
            case "string":
                return self._word(key)
            case "array":
                any_number = [part.get("items", {})] * max(part.get("minItems", 0), chance.randrange(4))
                return [self._fitting(inner, schema, key) for inner in part.get("prefixItems", any_number)]
            case "object" if "properties" in part:
                chosen = [one for one in part["properties"] if one in part.get("required", ()) or chance.random() < 0.4]
                return {one: self._fitting(part["properties"][one], schema, one) for one in chosen}
            case "object":
                inner, names = part.get("additionalProperties"), part.get("propertyNames", {"type": "string"})
                keys = [self._fitting({"type": "string"} | names, schema, key) for _ in range(chance.randrange(3))]
                return {one: self._fitting(inner if isinstance(inner, dict) else {}, schema, key) for one in keys}
        return self._odd_value

    def _word(self, key):
        chance = self._chance
        characters = [one["id"] for one in self._characters()]
        pools = (TEXTS, TEXTS, characters, self._words["id"], self._words["entry"], self._words["name"])
        return chance.choice(sorted(chance.choice((*pools, *[self._words[key] or TEXTS] * 4))))
