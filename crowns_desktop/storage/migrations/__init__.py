"""Bringing a file of an older format up to date. This package loads Alembic, so import it only for such a file."""
