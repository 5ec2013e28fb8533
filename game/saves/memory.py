"""Storage that lasts only as long as it does, for play that must leave no trace."""

from __future__ import annotations


class MemoryStorage:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def get(self, key: str) -> object:
        return self.texts.get(key)

    def put(self, key: str, text: str) -> bool:
        self.texts[key] = text
        return True

    def remove(self, key: str) -> None:
        self.texts.pop(key, None)

    def rename(self, key: str, new_key: str) -> bool:
        moved = self.put(new_key, self.texts[key])
        if moved:
            self.remove(key)
        return moved

    def find(self, prefix: str) -> str:
        return "\n".join([key for key in self.texts if key.startswith(prefix)])
