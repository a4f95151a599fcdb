"""The tables, declared in SQLModel, and reading and writing them."""
