"""An Alembic revision for each format. Once released it is frozen, so it imports no record and no row class."""
