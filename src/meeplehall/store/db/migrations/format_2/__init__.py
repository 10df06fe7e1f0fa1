"""The parts of the migration to format 2. They use nothing of the present code."""
