"""The database's tables as this release reads them. Only a migration creates or changes them.

Users' text is stored as ASCII JSON, so that PostgreSQL holds any character, whatever its encoding.
"""

from meeplehall.store.db.schema.base import metadata as metadata
from meeplehall.store.db.schema.clocks import alarms as alarms
from meeplehall.store.db.schema.clocks import heartbeat as heartbeat
from meeplehall.store.db.schema.clocks import outages as outages
from meeplehall.store.db.schema.club import club as club
from meeplehall.store.db.schema.club import invitations as invitations
from meeplehall.store.db.schema.club import members as members
from meeplehall.store.db.schema.coach import review_marks as review_marks
from meeplehall.store.db.schema.games import chat as chat
from meeplehall.store.db.schema.games import grants as grants
from meeplehall.store.db.schema.games import jobs as jobs
from meeplehall.store.db.schema.games import review_turns as review_turns
from meeplehall.store.db.schema.games import reviews as reviews
from meeplehall.store.db.schema.games import revisions as revisions
from meeplehall.store.db.schema.games import tables as tables
from meeplehall.store.db.schema.notices import destinations as destinations
from meeplehall.store.db.schema.notices import notices as notices
from meeplehall.store.db.schema.notices import server_keys as server_keys
from meeplehall.store.db.schema.option_files import option_files as option_files
from meeplehall.store.db.schema.players import devices as devices
from meeplehall.store.db.schema.players import join_codes as join_codes
from meeplehall.store.db.schema.players import players as players
from meeplehall.store.db.schema.players import sign_ins as sign_ins
from meeplehall.store.db.schema.players import sittings as sittings
from meeplehall.store.db.schema.puzzles import puzzle_progress as puzzle_progress
from meeplehall.store.db.schema.standings import ledgers as ledgers
from meeplehall.store.db.schema.standings import results as results
