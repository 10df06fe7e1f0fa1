"""Telling players whose tab is closed: by push, by mail, or in the club's channel."""
