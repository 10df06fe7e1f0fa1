"""What the coach knows of Arnak."""
