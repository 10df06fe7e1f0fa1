"""The ways in which a notice travels. Sending blocks, and first imports the library it needs."""
