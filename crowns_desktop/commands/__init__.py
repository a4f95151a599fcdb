"""The parts of the `crowns` command that have a file of their own."""
