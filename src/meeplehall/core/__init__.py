"""What every game shares: the state contract, chance, events, options and errors."""
