"""A Seeker: creation, checks, load, conditions, damage, Peril and recovery."""
