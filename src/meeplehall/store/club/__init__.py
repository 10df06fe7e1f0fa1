"""The club: its members, its list of players, and the invitations among them."""
