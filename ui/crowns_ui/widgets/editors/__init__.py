"""What is typed in or chosen from."""
