"""Imported by the process that forks the victims."""

from tests.storage import victim

victim.warm_up()
