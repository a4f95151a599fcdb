"""A level of a dungeon, inked: one layout for screen and paper."""
