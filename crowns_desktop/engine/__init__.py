"""What every game is played with: rules, their questions, and the draft that they work on."""
