"""Sumul runs in progress. A run is its deck's seed plus its moves, replayed through the rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game import dates
from game.cards import shuffled
from game.rules.sumul import Sumul, daily_seed
from game.saves.history import MOST_MOVES, History, is_moves
from game.saves.shapes import fields, list_of, text, whole
from game.share import result_of

if TYPE_CHECKING:
    from game.rules.actions import Event, View
    from game.saves.store import Record, Store
    from game.share import Result

DAILY_PREFIX = "sumul:run:"
PRACTICE_KEY = "sumul:practice"
_RUN = fields(seed=text(80), moves=is_moves)
DAYS_KEPT = 7
ACTIONS = {"h": "hit", "s": "stand"}


def replayed(deck: list[str], moves: str) -> Sumul:
    """Return the game after these moves, or raise ValueError if one is illegal."""
    game = Sumul(deck)
    for move in moves:
        game.apply(ACTIONS[move])
    return game


class Run:
    """A run that is saved after every action. `date` is "" for practice."""

    date = ""

    def __init__(self, store: Store, key: str, seed: str) -> None:
        self._store = store
        self._key = key
        self.seed = seed
        self.deck = shuffled(seed)
        self._load()

    def follow(self) -> bool:
        """Catch up with what another tab has played, and return whether anything changed."""
        if self._stamp() == self._loaded_stamp:
            return False
        before = self.moves, self.result()
        self._load()
        return (self.moves, self.result()) != before

    def play(self, action: str) -> list[Event]:
        events = self.game.apply(action)
        self.view: View = self.game.view()
        self.moves += action[0]
        self._save()
        return events

    def hinted(self) -> list[int]:
        """Return the count of cards left at each decision that had a hint."""
        counts = self._record.get("hinted")
        return list(counts or []) if list_of(whole(), MOST_MOVES)(counts) else []

    def note_hint(self) -> None:
        """Mark the decision at hand."""
        if self.view["cards_left"] not in self.hinted():
            self._record["hinted"] = self.hinted() + [self.view["cards_left"]]
            self._save()

    def result(self) -> Result | None:
        return result_of(self.date, self.view) if self.view["over"] else None

    def _load(self) -> None:
        saved = self._store.load(self._key, _RUN)
        self._record: Record = saved if saved and saved["seed"] == self.seed else {}
        self._resume(self._record.get("moves", ""))
        self._saved()

    def _resume(self, moves: str) -> None:
        try:
            self.game = replayed(self.deck, moves)
            self.moves, self.view = moves, self.game.view()
        except ValueError:
            self._resume("")

    def _save(self) -> None:
        self._record.update({"seed": self.seed, "moves": self.moves})
        self._store.save(self._key, self._record)
        self._saved()

    def _stamp(self) -> object:
        return self._store.text(self._key)

    def _saved(self) -> None:
        self._loaded_stamp = self._stamp()


class DailyRun(Run):
    """The one run of a date. Once it is over, the history holds it."""

    def __init__(self, store: Store, date: str) -> None:
        self.date = date
        self._history = History(store)
        super().__init__(store, DAILY_PREFIX + date, daily_seed(date))

    def result(self) -> Result | None:
        return self._result

    def _load(self) -> None:
        self._result = self._history.result(self.date)
        if self._result:
            self._record = {}
            self._resume(self._history.moves(self.date))
            self._saved()
        else:
            super()._load()

    def _stamp(self) -> object:
        return super()._stamp(), self._history.stamp(self.date)

    def _saved(self) -> None:
        finished = super().result()
        if finished:
            self._history.add(finished, self.moves)
            self._result = self._result or finished
            # Until the result is safely stored, the run is all that stops a second try.
            if self._store.all_saved():
                self._store.remove(self._key)
        super()._saved()


class PracticeRun(Run):
    """A run outside the history. One is kept: the last that was played."""

    def __init__(self, store: Store, seed: str) -> None:
        super().__init__(store, PRACTICE_KEY, seed)

    def follow(self) -> bool:
        # Practice on another deck, in another tab, takes the save but leaves this run alone.
        saved = self._store.load(self._key, _RUN)
        return bool(saved and saved["seed"] == self.seed) and super().follow()

    def restart(self) -> None:
        self._store.save(self._key, {"seed": self.seed, "moves": ""})
        self._load()


def saved_run(store: Store, key: str) -> Record | None:
    """Return a run's record if it belongs under its key and its moves can be played."""
    record = store.load(key, _RUN)
    date = key[len(DAILY_PREFIX) :]
    try:
        if record and (
            key == PRACTICE_KEY or (dates.exists(date) and record["seed"] == daily_seed(date))
        ):
            replayed(shuffled(record["seed"]), record["moves"])
            return record
    except ValueError:
        pass
    return None


def is_finished(record: Record) -> bool:
    return not replayed(shuffled(record["seed"]), record["moves"]).legal_actions()


def last_practice(store: Store) -> PracticeRun | None:
    record = saved_run(store, PRACTICE_KEY)
    return PracticeRun(store, record["seed"]) if record else None


def delete_old_runs(store: Store, today: str) -> None:
    oldest_kept = dates.shifted(today, -DAYS_KEPT)
    for key in store.keys(DAILY_PREFIX):
        date = key[len(DAILY_PREFIX) :]
        if date < oldest_kept and dates.exists(date):
            # Opening a run that was finished moves it to the history, given room.
            finished = DailyRun(store, date).result()
            if not finished or store.all_saved():
                store.remove(key)
