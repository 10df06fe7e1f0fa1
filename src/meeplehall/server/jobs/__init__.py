"""Work that no request waits for: bots' turns and reviews."""
