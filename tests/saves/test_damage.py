"""No damaged value stops the page: every part of every record is replaced in turn."""

import copy
import json

import pytest

from tests.saves.support import RECORDS, SAVES
from tools.headless import survives

WRONG = [None, True, -1, 0, 10**14, 0.5, "", "hit", "x" * 999, [], [[]], {}]


def paths(value, path=()):
    yield path
    if isinstance(value, dict):
        for key in value:
            yield from paths(value[key], (*path, key))
    elif isinstance(value, list):
        for index in range(min(len(value), 5)):
            yield from paths(value[index], (*path, index))


def damaged(record):
    text = json.dumps(record)
    yield from (text[:cut] for cut in (0, 1, len(text) // 2, -1))
    for path in paths(record):
        for wrong in [*WRONG, "missing"] if path else []:
            changed = parent = copy.deepcopy(record)
            for step in path[:-1]:
                parent = parent[step]
            parent[path[-1]] = wrong
            if wrong == "missing":
                del parent[path[-1]]
            yield json.dumps(changed)


@pytest.mark.parametrize("key", RECORDS)
def test_the_page_survives(key):
    for text in damaged(RECORDS[key]):
        assert survives(SAVES | {"table21:" + key: text}, key), text
