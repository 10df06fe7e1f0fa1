"""The club: who may see its lists, and invitations to its tables."""
