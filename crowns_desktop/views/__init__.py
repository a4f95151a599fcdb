"""Descriptions of sheets, pages and stores, for the window and the PDF alike."""
