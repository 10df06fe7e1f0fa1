"""Telling home pages that a list has changed. For the event loop's thread only.

A page is told only which list to read again, so the news holds nothing that needs a check of who
may see it, and a page that is slow to read costs no memory.
"""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class ListReader:
    """One home page. A topic is `LOBBY`, a player's id or a table's id."""

    def __init__(self) -> None:
        self.topics: set[str] = set()
        self.changed: set[str] = set()
        self.woken = asyncio.Event()

    def tell(self, topic: str) -> None:
        self.changed.add(topic)
        self.woken.set()


class ListHub:
    def __init__(self) -> None:
        self._readers: dict[str, set[ListReader]] = {}

    @contextmanager
    def reader(self) -> Iterator[ListReader]:
        reader = ListReader()
        try:
            yield reader
        finally:
            self.follow(reader, set())

    def follow(self, reader: ListReader, topics: set[str]) -> None:
        for topic in reader.topics - topics:
            self._readers[topic].remove(reader)
            if not self._readers[topic]:
                del self._readers[topic]
        for topic in topics:
            self._readers.setdefault(topic, set()).add(reader)
        reader.topics = topics

    def follows(self, topic: str) -> bool:
        """Any thread may ask."""
        return topic in self._readers

    def publish(self, topics: Iterable[str]) -> None:
        for topic in topics:
            for reader in self._readers.get(topic, ()):
                reader.tell(topic)

    def publish_all(self) -> None:
        """For when news may have been missed."""
        self.publish(self._readers)
