"""HTTP and WebSocket, seats and bot workers. It also serves the built client."""
