"""The map for any rule system: its geometry, what may be seen of it, and editing it by hand."""
