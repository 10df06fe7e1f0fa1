"""Reading and changing tables, and who may."""
