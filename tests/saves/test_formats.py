"""What a released version stored must open whole. Never edit a fixture: add another."""

import json

from tests.portable import open_saves
from tests.saves.support import SAVES


def test_version_1_opens_whole(call_each):
    assert call_each(open_saves, [[SAVES]]) == [
        {
            "results": [
                ["2026-11-30", 5, True, 334, 0],
                ["2026-12-23", 1, False, 17, 3],
                ["2026-12-24", 3, False, 138, 2],
            ],
            "run": 14,
            "practice": ["hh", [51]],
            "twenty-one": [1, 44, True],
            "super-fun": [94_650, 2],
            "texas-jack": [94_400, 1, True],
            "hall": [["Zoë 山田 😀", 4], ["Ann Lee", 2]],
            "limit": 5000,
            "theme": "dark",
            "drills": [1, 1, 1, 1],
            "notices": [],
            "untouched": True,
        }
    ]


def test_names_open_whole_when_the_pyodide_build_has_escaped_them(call_each):
    names = ["😀" * 20, "𠮷 한\U000e0067", r"\ud83d\ude00 \udx", r'\ud"\ude00']
    hall = json.loads(SAVES["table21:hall-of-fame"])
    hall["rows"] = [hall["rows"][0] | {"name": name} for name in names]
    [opened] = call_each(open_saves, [[SAVES | {"table21:hall-of-fame": json.dumps(hall)}]])
    assert [name for name, _ in opened["hall"]] == names
    assert opened["untouched"]
