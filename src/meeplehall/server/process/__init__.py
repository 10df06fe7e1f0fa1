"""Starting and watching the server process."""
