"""The map, laid out once as shapes for both the screen and paper."""
