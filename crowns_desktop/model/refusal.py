"""The one error that users see."""


class Refusal(Exception):
    """Something was not done, and nothing changed. The message says why, in a player's words."""
