"""Maps that are panned and zoomed."""
