"""What the coach knows of Arkadia."""
