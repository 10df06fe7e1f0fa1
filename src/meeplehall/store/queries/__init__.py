"""Reading and writing, one module for each kind of row."""
