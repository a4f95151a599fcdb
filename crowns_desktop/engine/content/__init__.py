"""What a campaign adds to its game: cards, tables and house rules."""
