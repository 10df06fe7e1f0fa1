"""What the parts of the schema share."""

from sqlalchemy import Column, ForeignKey, MetaData, Text

metadata = MetaData()


def table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)
