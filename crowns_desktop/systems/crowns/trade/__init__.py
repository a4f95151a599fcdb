"""Crowns and treasure, and the goods, services and hirelings that they buy."""
