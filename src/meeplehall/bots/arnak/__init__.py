"""The search and the evaluation for Lost Ruins of Arnak."""
