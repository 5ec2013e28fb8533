// What a screen reader is told.
// A redraw may move the focus, and that would cut off a message which came before it.
const FOCUS_FIRST_MS = 100;
const announcer = byId("announcer");
// For news that may come before the last message has been read out.
const secondAnnouncer = byId("second-announcer");

function speak(region, text) {
  // A repeated message is read out only if the text differs, and Chromium overlooks a plain space.
  const say = () => (region.textContent = region.textContent === text ? `${text}\u00a0` : text);
  afterPaint(() => setTimeout(say, FOCUS_FIRST_MS));
}

edge.announce = (text) => speak(announcer, text);
edge.announceToo = (text) => speak(secondAnnouncer, text);

// Says an element's sentences if they are new. As a live region it would be read in any order.
function readOut(element) {
  const parts = [...element.querySelectorAll("h3, p, li")].map(({ textContent }) => textContent);
  const text = parts.map((part) => (/[.:]$/.test(part) ? part : `${part}.`)).join(" ");
  if (text !== announcer.textContent.trim()) edge.announce(text);
}

// When a dialog closes, what these hold is read out again.
const forgetSpeech = () => (announcer.textContent = secondAnnouncer.textContent = "");
