"""The referee's screens, drawn from a rule system's pages."""
