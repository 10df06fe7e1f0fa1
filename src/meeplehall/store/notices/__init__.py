"""Notices for players whose tab is closed: where they go, when they arise, and their queue."""
