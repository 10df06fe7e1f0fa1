"""Telling those who have a table open."""
