"""A folder for each screen, and for the sidebar and the panel beside them."""
