"""One blow in a fight: the combatants, attacking, defending and damage."""
