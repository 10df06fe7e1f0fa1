"""A bot on this machine, in a seat at a server's table."""
