"""Effects of the table's own, such as “−1 WIL until dawn”, in any game."""
