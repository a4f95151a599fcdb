"""What a referee of Crowns keeps. Storage loads these for every campaign, so they import no rule."""
