"""Sheets, faces, stores, pages and lists of actions. They describe the rules, and no rule imports them."""
