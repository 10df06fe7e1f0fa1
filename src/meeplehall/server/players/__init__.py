"""What the server does for players."""
