"""Files and processes, in ways that work on every operating system."""
