"""Learning an evaluation by self-play."""
