"""The expansion Expedition Leaders, and the rival's purple tiles."""
