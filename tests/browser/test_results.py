"""A result is seen and heard in its own time, and a rare one is celebrated."""

import re

import pytest
from playwright.sync_api import expect

from game.ui import sound
from tests.browser.support import (
    END_SHOWDOWN,
    HOLD_SHOWDOWN,
    PHONE,
    SIDEWAYS,
    TODAY,
    at_rest,
    begun_day,
    figure,
    go,
    record,
    reload,
    result_on,
    stacked_table,
)
from tools.player import stack, tap

# `tones` holds each tone that is still to be heard, or has been. The clock stands still.
LISTEN = """window.tones = new Set();
  Object.defineProperty(BaseAudioContext.prototype, "currentTime", { get: () => 1e6 });
  OscillatorNode.prototype.start = function () { tones.add(this) };
  OscillatorNode.prototype.stop = () => {};
  OscillatorNode.prototype.disconnect = function () { tones.delete(this) };"""
COUNT_RUSTLES = """window.notes = window.ended = 0;
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (at) {
    notes++;
    window.device = this.context;
    this.addEventListener("ended", () => ended++);
    start.call(this, at);
  };"""
KEEP_LAST_NOTES = "void (edge.sound = (json) => (window.lastNotes = JSON.parse(json).notes))"
# When the hole card has turned, the last timer is due and the result's first note sounds.
TIMES_OF_A_SHOWDOWN = """() => {
  const waits = [];
  edge.after = (ms) => void waits.push(ms);
  python("play", "stand");
  const turns = document.querySelector("#fan-dealer").getAnimations({ subtree: true });
  return {
    cards: Math.max(0, ...turns.map(({ effect }) => effect.getComputedTiming().endTime)),
    // The buttons' rest is the same at any speed.
    wait: Math.max(0, ...waits.filter((ms) => ms !== 350)),
    sound: Math.min(...lastNotes.filter(([hertz]) => hertz).map(([, start]) => start)),
  };
}"""
DELAYS = "all => all.map(p => p.style.cssText.split('at:')[1])"
WIN, LOSS, FANFARE = {659, 880}, {233, 175}, {523, 659, 784, 1047}


def table(visit, route, top, **options):
    page = stacked_table(visit, route, top, script=LISTEN, **options)
    page.evaluate(HOLD_SHOWDOWN)
    return page


def heard(page):
    """Return the pitches, once the sounds that follow the next paint have been played."""
    return set(
        page.evaluate(
            """async () => {
              for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
              return [...tones].map((tone) => tone.frequency.value);
            }"""
        )
    )


@pytest.mark.parametrize("game", ["twenty-one", "super-fun"])
def test_a_second_tap_on_deal_shows_a_blackjack_that_was_not_yet_seen(visit, game):
    page = table(visit, "#/" + game, "9 K 9 A")
    tap(page, "deal")
    dealt = record(page, game)
    expect(page.locator(".outcome.late")).to_have_count(1)
    tap(page, "deal")
    expect(page.locator(".outcome:not(.late)")).to_contain_text("The dealer has blackjack")
    assert record(page, game) == dealt
    stack(page, "K 8 Q 9")
    tap(page, "deal")
    assert record(page, game)["rev"] > dealt["rev"]


def test_a_blackjack_made_by_a_split_is_told_with_its_card(visit):
    page = table(visit, "#/super-fun", "A 8 A 9 K 9")
    page.evaluate(KEEP_LAST_NOTES)
    tap(page, "deal", "split")
    total, king, state = page.locator("#row-seat-0 :is(p.late, .dealt)").evaluate_all(
        "all => all.map((each) => Number(getComputedStyle(each).getPropertyValue('--at')))"
    )
    assert total == state == king > 0
    tones = [start for pitch, start, _ in page.evaluate("lastNotes") if pitch in WIN]
    assert min(tones) == king + sound.AFTER_CARD_MS


def test_sumuls_sparks_wait_for_the_card_that_earns_them(visit):
    page = visit(saves=begun_day(TODAY, *["hit"] * 11), reduced_motion="no-preference")
    tap(page, "hit")
    assert page.locator(".sparks").evaluate_all(DELAYS) == [f" {sound.AFTER_CARD_MS};"]


def test_a_move_makes_a_sound_until_it_is_muted_which_is_remembered(visit):
    page = visit(script=COUNT_RUSTLES)
    tap(page, "hit")
    page.wait_for_function("() => notes === 1", polling=20)
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("switch", name="Sound").uncheck()
    reload(page)
    tap(page, "hit", "stand", "hit")
    assert page.evaluate("notes") == 0


@pytest.mark.parametrize(("speed", "share"), [("Fast", 0.5), ("Instant", 0)])
def test_the_speed_that_is_set_scales_the_cards_the_wait_and_the_sounds_alike(visit, speed, share):
    def times(page):
        reload(page)
        stack(page, "K 9 Q 9")
        page.evaluate(KEEP_LAST_NOTES)
        tap(page, "deal")
        return page.evaluate(TIMES_OF_A_SHOWDOWN)

    page = visit("#/super-fun", reduced_motion="no-preference")
    normal = times(page)
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("radio", name=speed).check()
    assert min(normal.values()) > 100
    assert times(page) == pytest.approx({name: ms * share for name, ms in normal.items()}, abs=1)


def test_the_audio_device_rests_after_a_silence_and_wakes_for_the_next_move(visit):
    page = visit(script=COUNT_RUSTLES)
    for moves in (1, 2):
        tap(page, "hit")
        page.wait_for_function("moves => ended === moves", arg=moves, polling=20)
        page.clock.fast_forward(30_000)
        page.wait_for_function("() => device.state === 'suspended'", polling=20)


def test_an_early_deal_silences_the_result_that_was_still_to_sound(visit):
    page = table(visit, "#/super-fun", "2 K 3")
    tap(page, "deal", "stand")
    assert heard(page) == LOSS
    tap(page, "deal")
    assert heard(page) == set()


@pytest.mark.parametrize("route", ["#/twenty-one", "#/super-fun"])
def test_a_bust_sounds_before_the_hole_card_is_turned_and_any_other_loss_after(visit, route):
    page = table(visit, route, "K 9 Q 9")
    page.evaluate(KEEP_LAST_NOTES)

    def loss_follows_last_card(*verbs):
        tap(page, *verbs)
        starts = {pitch: start for pitch, start, _ in sorted(page.evaluate("lastNotes"))}
        return min(starts[pitch] for pitch in LOSS) > starts[0]

    assert not loss_follows_last_card("deal", "hit")
    stack(page, "2 K 3")
    assert loss_follows_last_card("deal", "stand")


def test_an_early_deal_that_the_loss_cannot_cover_shows_the_loss(visit):
    page = table(visit, "#/super-fun", "2 K 3")
    page.click("#chip-500")
    page.click("#chip-100")
    tap(page, "deal", "stand")
    expect(page.locator("#do-deal")).to_have_text("Deal $600")
    tap(page, "deal")
    expect(page.locator(".outcome:not(.late)")).to_contain_text("You lose $600")
    expect(page.locator(".refused")).to_have_text("$600 is more than the $400 you have to bet.")
    expect(figure(page, "Bet")).to_have_text("$0")
    assert not heard(page) & LOSS
    at_rest(page)
    page.click("#chip-100", click_count=4)
    tap(page, "deal", "stand", "deal")
    expect(page.locator(".outcome:not(.late)")).to_contain_text("You lose $400")
    expect(page.locator("#do-rebuy")).to_be_visible()


def test_an_early_chip_that_only_the_win_can_cover_shows_the_win(visit):
    page = table(visit, "#/super-fun", "K 8 Q 9")
    page.click("#chip-100", click_count=4)
    tap(page, "deal", "stand")
    at_rest(page)
    page.click("#chip-100", click_count=2)
    expect(page.locator("#do-deal")).to_have_text("Deal $600")
    assert page.locator(".outcome.late").count() == 1
    page.click("#chip-1")
    expect(page.locator(".outcome:not(.late)")).to_contain_text("You win $400")
    expect(figure(page, "Bet")).to_have_text("$601")


def test_an_early_deal_that_would_drop_a_streak_shows_the_loss_and_says_so(visit):
    page = table(visit, "#/twenty-one", "K 8 Q 9")
    tap(page, "deal", "stand", "deal")
    while page.locator("#do-hit[aria-disabled=false]").count():
        tap(page, "hit")
    assert page.locator(".outcome.loss.late").count() == 1
    tap(page, "deal")
    expect(page.get_by_role("dialog")).to_contain_text("Your streak of 1 has ended.")
    assert page.locator(".late").count() == 0


@pytest.mark.parametrize("route", ["#/twenty-one", "#/super-fun"])
def test_a_blackjack_is_dealt_like_any_hand_and_then_celebrated(visit, route):
    flights = """() => [...document.querySelectorAll(".fan .card")].map((card) => {
      const { animationName, animationDelay } = getComputedStyle(card);
      const at = animationName.split(", ").indexOf("deal");
      return [animationName.includes("slide"), animationDelay.split(", ")[at]];
    })"""
    plain = table(visit, route, "K 8 Q 9")
    blackjack = table(visit, route, "A 9 K")
    for page in (plain, blackjack):
        tap(page, "deal")
    assert blackjack.evaluate(flights) == plain.evaluate(flights)
    for page in (plain, blackjack):
        parts = page.locator(":is(#row-player, #seats) :is(.total b *, .card:last-child)")
        total_at, card_at = parts.evaluate_all(DELAYS)
        assert total_at == card_at == " 240;"
    assert heard(blackjack) == FANFARE
    assert blackjack.locator(".sparks").count() == 1
    reload(blackjack)
    tap(plain, "stand")
    assert plain.locator(".outcome.win").count() == blackjack.locator(".outcome.win").count() == 1
    assert plain.locator(".sparks").count() == blackjack.locator(".sparks").count() == 0


def test_a_split_hand_that_is_settled_sounds_at_once_and_stays_settled(visit):
    page = table(visit, "#/super-fun", "8 9 8 K 2")
    tap(page, "deal", "split", "surrender")
    assert heard(page) >= LOSS
    tap(page, "stand")
    at_rest(page)
    assert page.locator("#row-seat-0 .held").count() == 0
    expect(page.locator("#row-seat-1 .held").first).to_have_attribute("data-before", "Stands")


def test_the_last_split_hand_sounds_before_the_dealer_plays_for_the_first(visit):
    page = table(visit, "#/super-fun", "8 6 8 . A")
    tap(page, "deal", "split", "stand")
    page.evaluate(KEEP_LAST_NOTES)
    tap(page, "surrender")
    starts = [start for pitch, start, _ in page.evaluate("lastNotes") if pitch == max(LOSS)]
    assert min(starts) == sound.AFTER_CARD_MS


def test_a_sumul_run_that_is_lost_on_a_21_is_not_celebrated(visit):
    day = "2026-10-27"
    _, actions = result_on(day)
    saves, noon = begun_day(day, *actions[:-1]), day + "T12:00:00Z"
    page = visit(saves=saves, at=noon, script=LISTEN, reduced_motion="no-preference")
    tap(page, "hit")
    expect(page.locator("#message")).to_contain_text("Exactly 21 scores 42! The run ends")
    assert heard(page) == LOSS
    assert page.locator(".sparks").count() == 0


@pytest.mark.parametrize("viewport", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_a_scouted_card_stays_in_sight_until_the_dealer_draws_it(visit, viewport):
    page = table(visit, "#/texas-jack", "T 2 9 2 A", viewport=viewport)
    tap(page, "deal", "scout", "stand")
    opacities_around_the_draw = """() => {
      const pair = [".scouted", "#fan-dealer .dealt"].map((each) => document.querySelector(each));
      const draw = Number(pair[1].style.getPropertyValue("--at"));
      // They may have ended by now, so they are started again.
      for (const display of ["none", ""]) {
        felt.style.display = display;
        felt.getBoundingClientRect();
      }
      const running = felt.getAnimations({ subtree: true });
      return [draw - 1, draw + 240].map((time) => {
        for (const animation of running) animation.currentTime = time;
        return pair.map((each) => Number(getComputedStyle(each).opacity));
      });
    }"""
    assert page.evaluate(opacities_around_the_draw) == [[1, 0], [0, 1]]
    page.evaluate(END_SHOWDOWN)
    expect(page.locator(".scouted")).to_have_count(0)


def test_the_read_waits_for_the_board_card_that_it_counts(visit):
    page = table(visit, "#/texas-jack", "2 K 8")
    tap(page, "deal")
    parts = page.locator(".read .late, #fan-board .card")
    assert parts.evaluate_all(DELAYS) == [" 240;"] * 2


def test_a_figure_that_the_result_leaves_alone_does_not_blink(visit):
    page = table(visit, "#/twenty-one", "K 8 Q 9")
    tap(page, "deal", "stand")
    assert figure(page, "Streak").locator(".held").count() == 1
    assert figure(page, "Cards left").locator(".held").count() == 0


def test_the_list_of_games_does_not_know_a_result_before_the_table(visit):
    page = table(visit, "#/twenty-one", "K 8 Q 9")
    tap(page, "deal", "stand")
    page.get_by_role("button", name="all games").click()
    expect(page.get_by_role("dialog")).to_contain_text("Streak 1")
    assert page.locator(".held").count() == 0


def test_an_update_waits_until_the_dealer_has_finished(visit):
    page = table(visit, "#/twenty-one", "K 8 Q 9")
    tap(page, "deal", "stand")
    page.evaluate("python('update_ready', '')")
    assert page.locator(".notice").count() == 0
    page.evaluate(END_SHOWDOWN)
    expect(page.get_by_role("button", name="Update")).to_be_visible()


def test_an_update_does_not_nag_and_is_never_offered_over_unsaved_play(visit):
    page = visit()
    update = page.get_by_role("button", name="Update")
    page.evaluate("python('update_ready', '')")
    expect(update).to_be_visible()
    tap(page, "hit", "stand")
    expect(update).to_have_count(0)
    page.evaluate("window.putting = edge.put; edge.put = () => false; 0")
    tap(page, "hit", "stand")
    go(page, "#/sumul/rules")
    page.locator(".lede").wait_for()
    expect(page.locator(".notice")).to_have_text([re.compile("not saving")])
    page.evaluate("void (edge.put = putting)")
    expect(update).to_be_visible()
    page.go_back()
    tap(page, "hit")
    expect(update).to_have_count(0)
    tap(page, "stand", "hit", "stand")
    expect(page.locator(".result")).to_be_visible()
    expect(update).to_be_visible()


def test_sumuls_cards_that_were_on_the_table_at_a_reload_do_not_fly_again(visit):
    page = table(visit, "#/", "")
    tap(page, "hit")
    reload(page)
    tap(page, "hit", "hit", "stand")
    moving = page.locator(".fan .card").evaluate_all("all => all.map(c => c.matches('.dealt'))")
    assert moving == [False, True, True]


@pytest.mark.parametrize(
    ("route", "top", "verbs", "during", "after"),
    [
        ("twenty-one", "K 8 Q 9", "deal stand", [], ["You 20"]),
        ("twenty-one", "K 9 9 K", "deal stand", [], []),
        ("super-fun", "A 8 K", "deal", [], ["You 21"]),
        ("super-fun", "A 8 A 9 K 9", "deal split stand", ["Hand 1 21"], ["Hand 1 21", "Hand 2 20"]),
        ("texas-jack", "T 6 9 K", "deal stand", [], ["You 19"]),
    ],
)
def test_a_winning_hand_turns_gold_but_not_before_it_is_known(
    visit, route, top, verbs, during, after
):
    page = stacked_table(visit, "#/" + route, top)
    page.evaluate(HOLD_SHOWDOWN)
    tap(page, *verbs.split())
    assert page.locator(".total.good").all_text_contents() == during
    assert page.locator(".seat-state.win").count() == len(during)
    page.evaluate(END_SHOWDOWN)
    assert page.locator(".total.good").all_text_contents() == after
