"""Friends are neither lost, doubled nor brought back, whichever tab pastes or reloads."""

import pytest

from game.saves.store import Store
from game.share import MAX_PASTE_LENGTH, Result, result_line
from game.ui.sumul.paste import Box, Paste
from tests.support import tab

DAY, EVE = "2026-12-25", "2026-12-24"


def line(total, day=DAY):
    return result_line(Result(day, 1, False, total, 0))


def pasted(app, text, day=DAY):
    box = Box(app, day)
    app.edge.keepInTab("paste", f"{day} {text}")
    app.edge.keepInTab("paste-saved", "")
    box.take(text)
    return box


def friends(box):
    return [(name, result.total) for name, result in box.paste.entries_of(box.date)]


def test_a_reload_keeps_the_talk_and_a_new_tab_has_the_results_alone():
    first, chat = tab(), f"Ann: beat this {line(7)}"
    pasted(first, chat)
    assert Box(first, DAY).paste.text == chat
    assert Box(tab(first), DAY).paste.text == f"Ann: {line(7)}"


def test_an_older_tab_follows_a_new_name_and_a_clear_and_undoes_neither():
    first = tab()
    box = pasted(first, line(7))
    assert not box.follow()
    for text, expected in ((f"Ann: {line(7)}", [("Ann", 7)]), ("", [])):
        pasted(tab(first), text)
        assert box.follow()
        assert friends(box) == friends(Box(first, DAY)) == expected


def test_a_refused_paste_costs_no_friend():
    app = tab()
    pasted(app, f"Ann: {line(7)}")
    assert "too long" in pasted(app, "x" * 100_001).paste.refusal
    assert friends(Box(app, DAY)) == [("Ann", 7)]


def test_two_chats_that_overflow_the_box_together_are_both_counted():
    first, second = (
        f"{'talk ' * 12_000}\n{said}" for said in (f"Ann: {line(7)}", f"Bo: {line(8)}")
    )
    box = pasted(tab(), first)
    box.take(f"{first}\n---\n{second}")
    assert friends(box) == [("Ann", 7), ("Bo", 8)]
    assert not box.turned_away


def test_a_long_first_paste_that_opens_with_a_rule_is_refused_like_any_other():
    assert "too long" in pasted(tab(), "\n---\n" + "talk " * 20_000).paste.refusal


def test_a_paste_of_two_days_adds_to_the_other_days_friends():
    app = tab()
    pasted(app, f"Ann: {line(7, EVE)}", EVE)
    pasted(app, f"Bo: {line(8, EVE)}\nBo: {line(9)}")
    assert friends(Box(app, EVE)) == friends(Box(app, EVE)) == [("Ann", 7), ("Bo", 8)]
    assert friends(Box(app, DAY)) == [("Bo", 9)]


def test_a_paste_does_not_undo_a_clear_of_another_day():
    first = tab()
    pasted(first, f"Ann: {line(7, EVE)}")
    assert friends(Box(first, EVE)) == [("Ann", 7)]
    pasted(tab(first), "", EVE)
    assert friends(Box(first, EVE)) == []


def test_a_friend_who_could_not_be_saved_is_still_there_after_a_reload():
    app = tab()
    pasted(app, f"Ann: {line(7)}")
    app.edge.put = lambda *_: False
    pasted(app, f"Ann: {line(7)}\nBo: {line(8)}")
    app.store = Store(app.edge)
    assert friends(Box(app, DAY)) == [("Ann", 7), ("Bo", 8)]


def test_a_later_paste_borrows_no_name_and_repeats_no_friend():
    chat = f"{line(7)}\n{line(7)}\nBo — Today at 9:15 AM\nnice one"
    entries = Paste(f"{chat}\n---\n{line(8)}\n---\n{chat}").entries
    assert [(name, result.total) for name, result in entries] == [("", 7), ("", 7), ("", 8)]


@pytest.mark.parametrize(
    ("later", "cause"),
    [("lunch?", "No Sumul result"), (line(8)[:-9], "cut off"), (line(7), "already here")],
)
def test_a_later_paste_that_adds_no_one_says_why_until_the_next_edit(later, cause):
    box = pasted(tab(), line(7))
    box.take(f"{line(7)}\n---\n{later}")
    assert friends(box) == [("", 7)]
    assert box.turned_away.startswith("Nothing was added.")
    assert cause in box.turned_away
    assert (box.paste.text == line(7)) == (later != line(7)), "a repeat stays, to be given a name"
    box.take(box.paste.text + " ")
    assert not box.turned_away


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        (f"Bo: {line(8)}\nAnn: {line(7)}", [("Ann", 7), ("Bo", 8)]),
        (f"Ann: {line(7)}\nBo: {line(7)}", [("Ann", 7), ("Bo", 7)]),
        (f"Bo: > {line(7)}\nBo: {line(8)}", [("", 7), ("Bo", 8)]),
        (f"[25/12/2026, 09:15] Ann: {line(7)}\n[25/12/2026, 09:16] Bo: nice", [("Ann", 7)]),
        (f"Bo: {line(7)}", [("", 7), ("Bo", 7)]),
    ],
)
def test_a_chat_names_a_result_pasted_before_it_but_a_typed_name_is_another_friend(later, expected):
    assert friends(pasted(tab(), f"{line(7)}\n---\n{later}")) == expected


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (["Ann: ", "Ann: "], ["Ann"]),
        (["Ann: ", "Bo: "], ["Ann", "Bo"]),
        (["Ann: ", "> "], ["Ann"]),
        (["> ", "Ann: "], ["Ann"]),
        (["> ", "> "], [""]),
    ],
)
def test_a_second_posting_or_a_quotation_is_no_new_friend(messages, expected):
    chat = "\n".join(before + line(7) for before in messages)
    assert [name for name, _ in Paste(chat).entries] == expected


def test_a_later_chat_does_not_rename_a_friend_who_tied():
    box = pasted(tab(), f"Ann: {line(7)}\n---\n[09:15] Bo: {line(7)}")
    assert friends(box) == [("Ann", 7), ("Bo", 7)]


def test_a_digit_before_a_typed_names_colon_is_no_time_stamp():
    box = pasted(tab(), f"{line(7)}\n---\nPlayer 2: {line(7)}")
    assert friends(box) == [("", 7), ("Player 2", 7)]


def test_a_colon_before_a_number_is_no_time_stamp():
    box = pasted(tab(), f"{line(7)}\n---\nBo:2nd try\nBo: {line(7)}")
    assert friends(box) == [("", 7), ("Bo", 7)]


def test_a_chat_pasted_again_does_not_give_its_name_to_a_friend_who_tied():
    chat = f"[09:15] Ann: {line(7)}"
    box = pasted(tab(), f"{line(7)}\n{chat}\n---\n{chat}")
    assert friends(box) == [("", 7), ("Ann", 7)]


def test_a_result_with_a_rule_through_it_is_read_whole():
    assert friends(pasted(tab(), line(7).replace(" · ", "\n---\n", 1))) == [("", 7)]


def test_a_second_refused_paste_is_not_said_to_repeat_a_friend():
    box = pasted(tab(), "lunch?")
    box.take("lunch?\n---\nnoon")
    assert "No Sumul result" in box.paste.refusal
    assert not box.turned_away


def test_talk_with_no_result_lasts_through_a_reload_on_its_own_day_only():
    app = tab()
    pasted(app, "lunch?")
    assert [Box(app, day).paste.text for day in (DAY, EVE)] == ["lunch?", ""]


def test_a_box_that_no_other_tab_changed_keeps_its_talk():
    chat = f"Ann: beat this {line(7)}"
    box = pasted(tab(), chat)
    assert not box.follow()
    assert box.paste.text == chat


def test_a_chat_of_two_days_is_shown_whole_on_each_visit_to_the_other_day():
    app, chat = tab(), f"Bo: phew {line(8, EVE)}\nBo: {line(9)}"
    pasted(app, chat)
    assert [Box(app, EVE).paste.text for _ in range(2)] == [chat, chat]


def test_a_long_chat_is_not_read_again_on_a_return_to_the_table():
    app = tab()
    first = pasted(app, f"Ann: beat this {line(7)}").paste
    assert Box(app, DAY).paste is first


def test_the_box_holds_its_full_length_and_no_more():
    start = f"Ann: hi {line(7)}\n---\n{line(8)}\n"
    box = pasted(tab(), start.partition("\n")[0])
    full = start.ljust(MAX_PASTE_LENGTH)
    box.take(full)
    assert (box.paste.text, box.turned_away) == (full, "")
    assert Paste(" " * MAX_PASTE_LENGTH).is_blank
    assert "too long" in Paste(" " * (MAX_PASTE_LENGTH + 1)).refusal


def test_whose_results_they_are_lasts_until_the_box_is_cleared():
    app = tab()
    box = pasted(app, f"Ann: {line(7)}")
    assert not Box(tab(app), DAY).all_friends
    box.switch_whose()
    assert Box(tab(app), DAY).all_friends
    box.take(f"Ann: {line(7)}\nBo: {line(8)}")
    assert box.all_friends
    box.take("")
    box.take(f"Ann: {line(7)}")
    assert not box.all_friends


def test_a_paste_too_long_to_add_is_turned_away_and_the_friends_stand():
    box = pasted(tab(), line(7))
    box.take(f"{line(7)}\n---\n{'talk ' * 20_001}")
    assert "too long" in box.turned_away
    assert (box.paste.text, friends(box)) == (line(7), [("", 7)])


def test_a_paste_out_of_sight_adds_to_the_kept_friends_and_doubles_none():
    app = tab()
    pasted(app, f"Ann: {line(7)}\n{line(8)}")
    box = Box(tab(app), DAY)
    box.add(f"{line(8)}\nBo: {line(9)}")
    assert friends(box) == [("Ann", 7), ("", 8), ("Bo", 9)]
