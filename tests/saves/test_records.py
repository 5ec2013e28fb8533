from datetime import datetime

import pytest

from game.saves.bet_limit import BetLimit
from game.saves.chip_tables import SuperFunTable, TexasJackTable
from game.saves.coaching import MOST_DRILLS, Coaching
from game.saves.hall_of_fame import HallOfFame
from game.saves.settings import Settings
from game.saves.store import Store
from game.saves.streak_table import StreakTable
from tests.saves.support import RECORDS, SmallStorage
from tools.player import seed_for


@pytest.fixture
def store():
    return Store(SmallStorage())


def save(hall, run, streak, name="Ann"):
    return hall.save(
        {
            "run": run,
            "name": name,
            "streak": streak,
            "date": "2026-12-25",
            "saved": 0,
            "hinted": False,
        }
    )


def moment(text):
    return int(datetime.fromisoformat(text + "Z").timestamp())


def test_a_run_has_one_row_and_ties_rank_the_earlier_first(store):
    hall = HallOfFame(store)
    assert [save(hall, *score) for score in [("a", 2), ("b", 3), ("c", 3), ("a", 3), ("b", 3)]] == [
        1,
        1,
        2,
        3,
        1,
    ]
    assert [row["run"] for row in hall.rows()] == ["b", "c", "a"]


def test_saving_a_run_again_renames_its_row_and_redates_it_only_for_a_longer_streak(store):
    hall = HallOfFame(store)
    save(hall, "a", 2)
    for streak, date in ((2, "2026-12-25"), (3, "2026-12-26")):
        hall.save(hall.rows()[0] | {"name": "山" * 20, "streak": streak, "date": "2026-12-26"})
        assert [(row["name"], row["streak"], row["date"]) for row in hall.rows()] == [
            ("山" * 20, streak, date)
        ]
    assert (hall.has_stored("a", 3), hall.has_stored("a", 4)) == (True, False)
    assert hall.place_for("b", 0) is None


def test_a_streak_of_one_takes_a_place_and_the_best_is_the_longest(store):
    hall = HallOfFame(store)
    assert (hall.best(), save(hall, "a", 1), hall.best()) == (0, 1, 1)
    save(hall, "b", 3)
    assert hall.best() == 3


def test_a_score_that_storage_refused_is_held_but_not_called_stored():
    hall = HallOfFame(Store(SmallStorage(room=0)))
    save(hall, "a", 2)
    assert (hall.holds("a", 2), hall.has_stored("a", 2)) == (True, False)


def test_the_hall_keeps_ten_and_remembers_the_name(store):
    hall = HallOfFame(store)
    assert [save(hall, str(run), 2) for run in range(11)][-2:] == [10, None]
    assert save(hall, "best", 3, " Bo  Li ") == 1
    assert (len(hall.rows()), hall.last_name()) == (10, "Bo Li")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" ", "Type a name"),
        ("\u200b \u3164", "Type a name"),
        ("\u202e\u2066\ufe0f\x01", "Type a name"),
        ("山" * 21, "up to 20"),
    ],
)
def test_an_unfit_name_is_refused(store, name, cause):
    with pytest.raises(ValueError, match=cause):
        save(HallOfFame(store), "a", 1, name)


def test_the_limit_changes_once_in_each_week_from_friday_0500_utc(store):
    limit, friday = BetLimit(store), moment("2026-12-25T05:00:00")
    limit.change(5000, friday - 1)
    limit.change(2000, friday)
    assert limit.locked_until(friday) == moment("2027-01-01T05:00:00")
    for now in (friday + 7 * 86400 - 1, friday - 30 * 86400):
        with pytest.raises(ValueError, match="already been changed"):
            limit.change(9000, now)
    assert limit.cents() == 2000


def test_a_limit_is_whole_dollars_from_2_to_1000(store):
    limit = BetLimit(store)
    for cents in (100, 250, 100_100):
        with pytest.raises(ValueError, match="whole dollars"):
            limit.change(cents, 0)
    for week, cents in enumerate((200, 100_000)):
        limit.change(cents, week * 7 * 86400)
        assert limit.cents() == cents


def test_a_setting_keeps_what_another_tab_has_chosen_since(store):
    here, there = Settings(store), Settings(store)
    there.set("theme", "dark")
    here.set("sound", "off")
    assert [Settings(store).get(name) for name in ("theme", "sound")] == ["dark", "off"]


def test_a_setting_that_is_missing_or_damaged_has_its_default(store):
    store.save("settings", {"theme": "pink", "speed": ["fast"]})
    settings = Settings(store)
    assert [settings.get(name) for name in ("theme", "speed", "sound")] == ["auto", "normal", "on"]


def test_a_new_chip_table_has_no_bet_to_repeat_and_nothing_to_back_up(store):
    table = SuperFunTable(store, str)
    assert (table.notes, table.saved_record()) == ({"last_bet": 0, "side_bet": False}, None)


def test_a_streak_keeps_its_name_until_it_ends(store):
    seeds = [seed_for("K 9 Q 9"), seed_for("K T 7 T")]
    table = StreakTable(store, iter(seeds).__next__)
    table.play("deal")
    table.mark_hinted()
    table.play("stand")
    table.play("deal")
    assert table.notes == {"run": seeds[0], "hinted": True}
    table.play("new")
    table.play("deal")
    assert table.notes == {"run": seeds[1], "hinted": False}


def test_a_hint_marks_one_decision_and_outlasts_a_reload(store):
    table = SuperFunTable(store, lambda: seed_for("2 9 3 9"))
    table.play("deal 200")
    table.mark_hinted()
    table = SuperFunTable(store, str)
    assert table.is_hinted()
    table.play("hit")
    assert not SuperFunTable(store, str).is_hinted()


def test_a_move_is_one_write_a_refusal_none_and_the_chart_is_bounded():
    storage = SmallStorage(room=300)
    table = SuperFunTable(Store(storage), lambda: seed_for("K 9 Q 9"))
    with pytest.raises(ValueError, match="whole dollars"):
        table.play("deal 250")
    for action in ["deal 200", "stand"] * 150:
        table.play(action)
    assert storage.room == 0
    reloaded = SuperFunTable(Store(storage), str).tally
    assert (reloaded["win"], reloaded["best"], len(reloaded["chart"])) == (150, 130_000, 100)


def test_a_streak_is_charted_once_whether_it_is_lost_or_given_up(store):
    table = StreakTable(store, lambda: seed_for("K 9 Q 9"))
    for action in ("new", "deal", "stand", "new", "new"):
        table.play(action)
    assert table.tally["chart"] == [1]
    table.play("deal")
    table.play("stand")
    while table.view["outcome"] != "loss":
        table.play(table.game.legal_actions()[0])
    lost_on = table.view["streak"]
    table.play("new")
    assert StreakTable(store, str).tally["chart"] == [1, lost_on]


def test_switching_mode_keeps_bankroll_and_hands_played_and_waits_for_the_hand(store):
    table = TexasJackTable(store, lambda: seed_for("2 K 8"))
    table.play("deal 200")
    with pytest.raises(ValueError, match="Finish this hand"):
        table.switch_mode("dealers_call")
    table.play("stand")
    table.switch_mode("dealers_call")
    view = TexasJackTable(store, str).view
    assert (view["mode"], view["bankroll"], view["hands_played"]) == ("dealers_call", 99_800, 1)


def test_accuracy_is_kept_in_blocks_and_a_repeated_mistake_is_one_drill(store):
    coaching, drill = Coaching(store, "sumul"), RECORDS["coach:sumul"]["drills"][0]
    for _ in range(2):
        coaching.count_run("2026-12-25", "", [None] * 45 + [drill] * 10 + [None] * 50)
    record = coaching.load()
    assert (record["decisions"], record["right"], record["blocks"], record["drills"]) == (
        105,
        95,
        [45, 45],
        [drill],
    )


def test_each_practice_run_is_counted_once_and_apart_from_the_days(store):
    coaching = Coaching(store, "sumul")
    for date, name in (("", "a"), ("", "a"), ("2026-12-25", "x"), ("2026-12-25", "x"), ("", "b")):
        coaching.count_run(date, name, [None])
    assert coaching.load()["decisions"] == 3


def test_a_day_before_the_last_one_counted_is_counted_only_as_its_run_ends(store):
    coaching = Coaching(store, "sumul")
    coaching.count_run("2027-12-25", "", [None])
    # Another tab's review was quicker.
    coaching.count_run("2027-12-25", "", [None] * 10, just_ended=True)
    coaching.count_run("2026-12-25", "", [None] * 2, just_ended=True)
    for date in ("2026-12-25", "2027-12-25"):
        coaching.count_run(date, "", [None] * 20)
    assert coaching.load()["decisions"] == 3


def test_a_drill_is_retired_sent_back_or_brought_forward_and_the_oldest_makes_room(store):
    coaching, drill = Coaching(store, "sumul"), RECORDS["coach:sumul"]["drills"][0]
    drills = [drill | {"facts": str(number)} for number in range(MOST_DRILLS + 1)]
    for each in drills[:-1]:
        coaching.count(each)
    coaching.bring_forward([drills[-1], drills[5]])
    assert coaching.load()["drills"] == [drills[-1], drills[5], *drills[1:5], *drills[6:-1]]
    coaching.tried(drills[-1], solved=False)
    coaching.tried(drills[5], solved=True)
    assert coaching.load()["drills"] == drills[1:5] + drills[6:]


def test_bringing_a_drill_forward_drops_none_while_there_is_room(store):
    coaching, drill = Coaching(store, "sumul"), RECORDS["coach:sumul"]["drills"][0]
    drills = [drill | {"facts": str(number)} for number in range(MOST_DRILLS - 1)]
    for each in drills:
        coaching.count(each)
    coaching.bring_forward(drills[-1:])
    assert coaching.load()["drills"] == drills[-1:] + drills[:-1]
