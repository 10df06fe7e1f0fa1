"""Players: who they are, their devices, and all that is kept about them."""
