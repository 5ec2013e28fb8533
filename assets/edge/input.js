// A tap, or what is typed or pasted, becomes the (name, value) of the control that it works.
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;
const usable = (control) => control && control.getAttribute("aria-disabled") !== "true";

// A tap may take its control away, as a link or a dialog's button does. The second half of a
// double tap must not then play a move, or close a dialog that has shrunk.
let lastTap;
function spillsOver({ target, detail, timeStamp, x, y }) {
  const first = lastTap;
  // A key's click has no detail.
  lastTap = detail && { control: target.closest("button, a, dialog"), timeStamp, x, y };
  if (!lastTap || !first?.control || timeStamp - first.timeStamp > DOUBLE_TAP_MS) return false;
  if (target !== byId("dialog") && !target.closest(".table")) return false;
  return Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PX && !first.control.getClientRects().length;
}

document.addEventListener("click", (event) => {
  const { target } = event;
  if (spillsOver(event)) return event.preventDefault();
  const button = target.closest("button");
  if (button && !usable(button)) {
    // The second half of a double tap was meant for the button as it was.
    if (button.matches(".action:not(.resting)") && event.detail < 2) send("unavailable");
    return event.preventDefault();
  }
  // The second half of a double tap lands on the backdrop of the dialog that the first opened.
  const onBackdrop = target === byId("dialog") && performance.now() - dialogOpened > DOUBLE_TAP_MS;
  if (onBackdrop || target.closest("dialog a[href]")) return byId("dialog").close();
  const control = target.closest("button[data-do]");
  if (control?.dataset.do === "play") play(control.dataset.value);
  else if (control) send(control.dataset.do, control.dataset.value);
});

// Focus is ringed for the keyboard alone. Typing, as on a phone's keys, does not count.
addEventListener("pointerdown", () => root.toggleAttribute("data-pointer", true), true);
const isTyping = ({ key, target }) => key !== "Tab" && target.matches("textarea, input[type=text]");
addEventListener("keydown", (event) => isTyping(event) || root.removeAttribute("data-pointer"), true);

document.addEventListener("contextmenu", (event) => {
  const control = event.target.closest("[data-undo]");
  if (!control) return;
  event.preventDefault();
  if (usable(control)) send(control.dataset.undo, control.dataset.value);
});

document.addEventListener("input", ({ target }) => {
  if (!target.dataset.do) return;
  const value = target.type !== "checkbox" ? bounded(target.value) : target.checked ? "on" : "off";
  send(target.dataset.do, target.name ? `${target.name}=${value}` : value);
});

// A tap leaves the caret anywhere, and a paste there would cut a friend's result in two. So it
// goes to the end, behind a divider, unless it is a name in a name's place, or follows one.
function makeRoomFor(pasted, box) {
  if (box.id !== "friend" || !pasted) return;
  const { value, selectionStart: caret, selectionEnd } = box;
  const [before, after] = [value.slice(0, caret).slice(-9), value.slice(caret)];
  const endsWithColon = (text) => /[:\uff1a]\s*$/.test(text);
  const mayBeName = /^(?!.*sumul).{1,34}$/i.test(pasted) && /^ *(sumul|\n|$)/i.test(after);
  const isName = mayBeName && (endsWithColon(pasted) || /(^|\n)$/.test(before));
  const followsName = endsWithColon(before) && /^ *(\n|$)/.test(after);
  if (caret !== selectionEnd || !value.trim() || isName || followsName) return;
  box.setRangeText("\n---\n", value.trimEnd().length, value.length, "end");
  return true;
}
document.addEventListener("paste", (event) => makeRoomFor(event.clipboardData.getData("text"), event.target));
// A phone's keyboard may offer the clipboard itself, and enter it as typing.
document.addEventListener("beforeinput", (event) => {
  const { inputType, data, target: box } = event;
  if (inputType !== "insertText" || !/sumul.{9}/i.test(data) || !makeRoomFor(data, box)) return;
  // Chromium would leave the caret where the text was first meant to end.
  event.preventDefault();
  box.setRangeText(data, box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  send(event.target.dataset.do, bounded(event.target.querySelector("input").value));
});
