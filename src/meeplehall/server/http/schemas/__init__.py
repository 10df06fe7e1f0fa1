"""The bodies of requests, replies and socket messages. The client's types are made from them."""
