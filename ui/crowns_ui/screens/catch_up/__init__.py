"""Copying in an evening that was played on paper."""
