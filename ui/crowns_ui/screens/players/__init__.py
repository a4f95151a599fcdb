"""The players' window, and the referee's steering of it."""
