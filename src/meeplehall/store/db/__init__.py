"""Connections, the schema and its migrations, and whole-database copies."""
