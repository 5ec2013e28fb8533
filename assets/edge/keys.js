// A key becomes a click on the control that it works.

// A layout of another alphabet, such as Greek, has no H. The key in H's place stands for it.
const latinKey = ({ key, code }) =>
  /^(?!\p{sc=Latin})[\p{L}\p{M}]$/u.test(key) ? code.replace("Key", "") : key;

// If the key's only controls are off it returns one of those, since a lesson answers a tap on it.
function shortcutFor(event) {
  const { key } = event;
  // Shift is how most keyboards type + and *, so it counts as a modifier only elsewhere.
  const shifted = event.shiftKey && !/^[-+*/0-9]$/.test(key);
  if (event.ctrlKey || event.metaKey || event.altKey || shifted || byId("dialog").open) return;
  const onKeypad = event.location === KeyboardEvent.DOM_KEY_LOCATION_NUMPAD;
  if (key.length === 1 && !onKeypad && settings.letter_keys === "off") return;
  if (key.startsWith("Arrow") && event.target.type === "radio") return;
  const pressed = latinKey(event).toLowerCase();
  const controls = [...document.querySelectorAll("[data-keys]")].filter(({ dataset }) =>
    dataset.keys.split(" ").some((name) => name === pressed || name === event.code),
  );
  if (controls.length) event.preventDefault();
  const shown = controls.filter((control) => control.offsetParent);
  return !event.repeat && (shown.find(usable) ?? shown[0]);
}

// Enter and Space work whatever has the focus, and one press can move it. A second, made too soon
// to have seen that, must not play a move.
let lastPress;
function pressSpillsOver({ key, timeStamp }, control) {
  // Deal inherits the focus, and Enter, when a hand ends. Unless by Stand, that end may be news.
  if (control.id === "do-deal" && lastMove !== "stand" && document.querySelector(".outcome.late")) return true;
  if (lastPress?.key !== key || timeStamp - lastPress.timeStamp >= DOUBLE_TAP_MS) return false;
  // A bounce of Enter on Deal would stand on cards that were never seen.
  return lastPress.atTable ? lastPress.id === "do-deal" && key === "Enter" : control.closest(".table");
}

// Remembered so that, held down, it cannot type into a dialog that it opened.
let heldShortcut;
document.addEventListener("keydown", (event) => {
  const { key, target, timeStamp } = event;
  if (!event.repeat) heldShortcut = undefined;
  const presses = key === "Enter" || key === " ";
  if (!presses) lastPress = undefined;
  // Enter does nothing to a radio button, so there it is still a shortcut.
  const focused = presses && !(key === "Enter" && target.type === "radio") && target.closest("button, a, input, summary");
  const typing = target.closest("textarea, input[type=text]");
  if (event.repeat && (key === heldShortcut || (focused && !typing))) return event.preventDefault();
  // Enter works the focused control alone, but Deal and Stand share it and hand it back and forth.
  const handsOn = key === "Enter" && focused?.dataset?.keys?.includes("enter") && !usable(focused);
  let control = focused && !handsOn ? focused : !typing && shortcutFor(event);
  if (key === "Enter" && target === byId("dialog") && !event.repeat) {
    // Or the key would also work the button that the focus returns to.
    event.preventDefault();
    control = target.querySelector(".primary[data-do]");
  }
  if (!control) return;
  heldShortcut = typing ? undefined : key;
  if (presses && pressSpillsOver(event, control)) return event.preventDefault();
  const atTable = control.matches(".table button");
  if (presses && usable(control)) lastPress = { key, timeStamp, atTable, id: control.id };
  if (control === focused && !handsOn) return;
  // Nobody should play a hand that is scrolled out of sight.
  if (atTable && byId("felt").getBoundingClientRect().top < 0) scrollTo(0, 0);
  control.click();
});

const DAYS_AN_ARROW_MOVES = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  // With Alt or Command, an arrow is the browser's Back or Forward.
  if (!(key in DAYS_AN_ARROW_MOVES) || event.altKey || event.metaKey || !target.matches(".calendar a")) return;
  event.preventDefault();
  const cells = [...target.parentNode.children];
  cells[cells.indexOf(target) + DAYS_AN_ARROW_MOVES[key]]?.focus();
});
