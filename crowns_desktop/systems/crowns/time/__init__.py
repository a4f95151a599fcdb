"""The clock, what each day costs, and resting."""
