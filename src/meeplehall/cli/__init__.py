"""The `meeplehall` command, with one module for each subcommand."""
