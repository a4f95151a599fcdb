"""Shapes into a PDF, and a PDF into pixels. Only this package uses reportlab and pdfium."""
