"""The expansion's items and artifacts, and the effects that only they have."""
