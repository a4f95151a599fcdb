"""Cards and pages as PNG and SVG files, for virtual tables."""
