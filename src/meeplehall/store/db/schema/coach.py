"""What a profile needs of a review, so that it need not read whole ones."""

from sqlalchemy import Column, Double, Integer, Table, Text

from meeplehall.store.db.schema.base import metadata, table_id

review_marks = Table(
    "review_marks",
    metadata,
    table_id(),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("accuracy", Double, nullable=False),
    # JSON: the kind and the lost lead of each.
    Column("mistakes", Text, nullable=False),
)
