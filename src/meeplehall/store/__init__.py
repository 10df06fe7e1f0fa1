"""Tables, their revisions and snapshots in SQL, and the file that carries a game elsewhere."""
