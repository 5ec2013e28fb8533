import json
from pathlib import Path

from game.saves.memory import MemoryStorage
from game.saves.store import PREFIX

BACKUP = (Path(__file__).parent / "fixtures/version-1.json").read_text("utf-8")
RECORDS = json.loads(BACKUP)["records"]
SAVES = {PREFIX + key: json.dumps(record, ensure_ascii=False) for key, record in RECORDS.items()}


class SmallStorage(MemoryStorage):
    """Refuses writes while it has no room; `room` counts the writes left."""

    def __init__(self, texts=(), room=10**9):
        super().__init__()
        self.texts = dict(texts)
        self.room = room

    def put(self, key, text):
        if self.room == 0:
            return False
        self.room -= 1
        return super().put(key, text)
