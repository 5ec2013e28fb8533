"""A dealer game and its records, saved together in one write a move.

The game is a checkpoint from before the last deal, plus the actions and seeds since. Loading
replays them, so a reload can neither redeal nor refund.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from game.cards import shuffled
from game.saves.shapes import fields, list_of, text, whole

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.rules.actions import DealerGame, Event, Shuffle, View
    from game.saves.shapes import Shape
    from game.saves.store import Record, Store

CHART_LENGTH = 100
_ROUND_OPENERS = ("deal", "new", "rebuy")
_TALLY = fields(
    win=whole(), push=whole(), loss=whole(), best=whole(), chart=list_of(whole(), CHART_LENGTH)
)
_MOVES = fields(actions=list_of(text(32), 100), seeds=list_of(text(64), 4))


class Table:
    """What the three dealer games' saves share. Each subclass names its game and its figures."""

    key: str
    name: str

    def __init__(self, store: Store, new_seed: Callable[[], str]) -> None:
        self.store = store
        self._new_seed = new_seed
        self._seeds_to_replay: list[str] | None = None
        self._load()

    def follow(self) -> bool:
        """Catch up with what another tab has played, and return whether anything changed."""
        if self.store.text(self.key) == self._loaded_text:
            return False
        self._load()
        return True

    def play(self, action: str) -> list[Event]:
        """Apply an action and save. One that is refused raises ValueError and saves nothing."""
        checkpoint = self.game.checkpoint()
        self._drawn: list[str] = []
        events = self.game.apply(action)
        if action.split()[0] in _ROUND_OPENERS:
            self._record.update({"checkpoint": checkpoint, "actions": [], "seeds": []})
        self._record.pop("hint_shown", None)
        self._record["actions"].append(action)
        self._record["seeds"] += self._drawn
        self.view: View = self.game.view()
        self._note(action)
        for event in events:
            if event["kind"] == "settled":
                for outcome in event["outcomes"]:
                    self.tally[outcome] += 1
                self._note_settled()
        self._save()
        return events

    def mark_hinted(self) -> None:
        """Mark the decision at hand."""
        self._record["hint_shown"] = True
        self._save()

    def is_hinted(self) -> bool:
        return self._record.get("hint_shown") is True

    def moves_this_round(self) -> int:
        return len(self._record["actions"])

    def has_just_rebought(self) -> bool:
        return bool(self._record["actions"] == ["rebuy"])

    def saved_record(self) -> Record | None:
        return self._record if "v" in self._record else None

    def has_been_played(self) -> bool:
        dealt = any(action.startswith("deal") for action in self._record["actions"])
        return dealt or any(self.tally[outcome] for outcome in ("win", "push", "loss"))

    def _build(self, shuffle: Shuffle, checkpoint: Record) -> DealerGame:
        raise NotImplementedError

    def _first_record(self) -> Record:
        """Return the `standing`, `tally` and `notes` of a player who has not played yet."""
        raise NotImplementedError

    def _shapes(self) -> tuple[Shape, Shape]:
        """Return the shapes of `standing` and of `notes`."""
        raise NotImplementedError

    def _standing(self) -> Record:
        """Return the checkpoint that would be left if the round in play were void."""
        raise NotImplementedError

    def _note(self, action: str) -> None:
        """Update `notes` after an action."""
        raise NotImplementedError

    def _note_settled(self) -> None:
        """Update the tally's best figure and its chart after a round."""
        raise NotImplementedError

    def _chart(self, figure: int) -> None:
        self.tally["chart"] = (self.tally["chart"] + [figure])[-CHART_LENGTH:]

    def _shuffle(self) -> list[str]:
        if self._seeds_to_replay is None:
            self._drawn.append(self._new_seed())
            return shuffled(self._drawn[-1])
        if not self._seeds_to_replay:
            raise ValueError("The save lacks a seed.")
        return shuffled(self._seeds_to_replay.pop(0))

    def _load(self) -> None:
        standing, notes = self._shapes()
        shape = fields(standing=standing, tally=_TALLY, notes=notes)
        saved = self.store.load(self.key, shape, lasting=self.name)
        self._record = saved or self._first_record()
        self.tally: Record = self._record["tally"]
        self.notes: Record = self._record["notes"]
        if not (saved and self._replay(standing)):
            self._start_from(self._record["standing"])
            if saved:
                self.store.tell(
                    f"The last round of your {self.name} could not be restored, so it is void. "
                    "Nothing was lost."
                )
                self._save()
        self._loaded_text = self.store.text(self.key)

    def _replay(self, standing: Shape) -> bool:
        """Rebuild the game from its moves, and return whether that gives the stored figures."""
        record = self._record
        if not (_MOVES(record) and standing(record.get("checkpoint"))):
            return False
        self._seeds_to_replay = list(record["seeds"])
        try:
            self.game: DealerGame = self._build(self._shuffle, record["checkpoint"])
            for action in record["actions"]:
                self.game.apply(action)
        except ValueError:
            return False
        finally:
            self._seeds_to_replay = None
        self.view = self.game.view()
        same_stakes = record.get("staked") == self.view.get("staked", 0)
        return bool(same_stakes and self._standing() == record["standing"])

    def _start_from(self, checkpoint: dict[str, Any]) -> None:
        self.game = self._build(self._shuffle, checkpoint)
        self.view = self.game.view()
        self._record.update({"checkpoint": self.game.checkpoint(), "actions": [], "seeds": []})

    def _save(self) -> None:
        self._record.update({"standing": self._standing(), "staked": self.view.get("staked", 0)})
        self.store.save(self.key, self._record)
        self._loaded_text = self.store.text(self.key)


def first_tally(best: int, chart: list[int]) -> Record:
    return {"win": 0, "push": 0, "loss": 0, "best": best, "chart": chart}
