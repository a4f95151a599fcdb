"""The sizes of settlement, their services, and the kinds of property."""

from functools import cache
from typing import TypeGuard

from crowns_desktop.model.values import Value
from crowns_desktop.systems.crowns.catalog import data
from crowns_desktop.systems.crowns.place.records import Holding, Premises, Service, Storefront
from crowns_desktop.systems.crowns.vocabulary.described import Described


class Size(Described):
    art: str
    services: tuple[Service, ...]


class Building(Value):
    name: str
    art: str
    cost: int
    days: int = 0
    dice: int = 0


class Tables(Value):
    sizes: tuple[Size, ...]
    services: dict[Service, Described]
    premises: dict[Premises, Building]


@cache
def tables() -> Tables:
    return Tables.model_validate(data("settlements"))


def building(holding: Holding) -> Building:
    return tables().premises[holding.sort]


def is_storefront(kind: Premises) -> TypeGuard[Storefront]:
    return kind not in ("house", "homestead")


def settled_in(holding: Holding) -> bool:
    return is_storefront(holding.sort) and not holding.days_to_build and holding.profit >= building(holding).cost
