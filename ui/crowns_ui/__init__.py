"""The window. All PySide6 code lives here, a folder per screen."""
