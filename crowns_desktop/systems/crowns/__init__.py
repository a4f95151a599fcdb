"""The rules of Crowns 1.60, by Reese R Surles (CC BY 4.0), a folder a subject."""
