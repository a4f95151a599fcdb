"""Item models, and the views that paint their rows."""
