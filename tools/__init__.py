"""Building and checking Meeplehall. None of this is installed."""
