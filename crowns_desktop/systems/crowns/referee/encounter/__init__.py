"""Meeting monsters, and running a fight or a parley with them."""
