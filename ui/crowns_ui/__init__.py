"""The window. All PySide6 code lives here, a folder per screen."""

# Importing sqlmodel before PySide6 starts faster and takes less memory.
import sqlmodel  # noqa: F401
