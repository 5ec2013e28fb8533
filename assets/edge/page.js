// Drawing, focus and the address.
let dialogOpened = 0;
let dialogOpener;
// Safari limits how often a page may write to the browser's history.
const SCROLL_SETTLES_MS = 200;

// The build supplies assets/card-shapes.svg, which an empty table does not need.
const SHAPES_AFTER_MS = 100;
const addCardShapes = () => byId("figure") || document.body.insertAdjacentHTML("beforeend", CARD_SHAPES);

// What the player has typed is theirs, and what has not changed need not be walked.
const onBeforeElUpdated = (old, fresh) => !old.dataset.keep && !old.isEqualNode(fresh);
const parsed = (innerHTML) => Object.assign(document.createElement("div"), { innerHTML });

// Where focus goes when its button is gone. The one that Enter works comes first, so Enter does the same.
// Only a table's own button hands it to a move.
function heirToFocus(region, oldTable) {
  if (byId("dialog").open) return byId("dialog");
  const offered = oldTable ? [...document.querySelectorAll("#controls .action:is(.resting, :not([aria-disabled=true]))")] : [];
  const first = (selector) => offered.find((control) => control.matches(selector));
  return first("[data-keys~=enter]") ?? first(".primary") ?? offered.at(-1) ?? (region?.isConnected ? region : byId("screen"));
}

// Kept with this entry of the browser's history, for when Back or a reload returns to it.
const keepWithEntry = (facts) => attempt(() => history.replaceState({ ...history.state, ...facts }, ""));

// A table opens at its cards, however it was left.
function returnToPlace({ scrollY: leftAt, leftBy }) {
  if (leftAt && document.querySelector(".page")) scrollTo(0, leftAt);
  [...document.querySelectorAll(".page a:not(.back)")].find(({ href }) => href === leftBy)?.focus();
}

Object.assign(edge, {
  draw(id, html) {
    if (html.includes('class="suit-')) addCardShapes();
    if (byId(id).closest(".table, #notices")) edge.glideCards();
    const focused = document.activeElement;
    const [region, oldTable] = [focused?.closest("[tabindex]"), focused?.closest(".table")];
    morphdom(byId(id), parsed(html), { childrenOnly: true, onBeforeElUpdated });
    if (!focused || focused === document.activeElement) return;
    // An element loses focus when it is moved.
    (focused.isConnected ? focused : heirToFocus(region, oldTable)).focus({ preventScroll: true });
  },
  setText(id, text) {
    if (byId(id)) byId(id)["value" in byId(id) ? "value" : "textContent"] = text;
  },
  focus(id) {
    byId(id)?.focus({ preventScroll: id === "screen" });
    byId(id)?.select?.();
  },
  reveal(id) {
    if (!byId(id)) return;
    byId(id).scrollIntoView({ block: "nearest" });
    readOut(byId(id));
  },
  showDialog(open, firstId) {
    dialogOpened = performance.now();
    root.toggleAttribute("data-dialog", open);
    if (!open) return byId("dialog").close();
    forgetSpeech();
    if (!byId("dialog").open) {
      dialogOpener = document.activeElement;
      byId("dialog").classList.toggle("with-field", !!byId("dialog").querySelector("form"));
      byId("dialog").showModal();
    }
    // Orca misses a control that Firefox focuses as its dialog opens. Elsewhere it cannot wait,
    // since iOS raises its keyboard only for a focus given during the tap.
    if (firstId !== "dialog" && navigator.userAgent.includes("Firefox/")) afterPaint(() => edge.focus(firstId));
    else edge.focus(firstId);
  },

  route: () => bounded(location.hash),
  go: (route) => void (location.hash = route),
  replaceRoute: (route) => void attempt(() => history.replaceState(null, "", route)),
  address: () => new URL(".", location.href).href,
  enter(game, title) {
    root.dataset.game = game;
    document.title = title;
    scrollTo(0, 0);
    queueMicrotask(() => history.state && returnToPlace(history.state));
  },
  remember: (note) => keepWithEntry({ note }),
  recalled: () => history.state?.note ?? "",
});

// CSS cannot take one element's height from another's.
function makeRoomForBanners() {
  const banners = byId("notices");
  const takesRoom = banners.firstChild && getComputedStyle(banners).position === "sticky";
  byId("screen").style.setProperty("--banners", takesRoom ? `${banners.getBoundingClientRect().height}px` : "");
}
new ResizeObserver(makeRoomForBanners).observe(byId("notices"));

// The browser's own way races with the drawing of the screen that it returns to.
history.scrollRestoration = "manual";
const keepPlace = (facts) => document.querySelector(".page") && keepWithEntry({ scrollY, ...facts });
let scrollSettles;
addEventListener("scroll", () => {
  clearTimeout(scrollSettles);
  scrollSettles = setTimeout(keepPlace, SCROLL_SETTLES_MS);
});
// In Firefox, Enter on a link makes a click whose detail is a pointer's.
addEventListener("click", ({ target }) => keepPlace({ leftBy: !root.hasAttribute("data-pointer") && target.href }), true);

// The address can outlive what it opened, as today's deck does at midnight.
document.addEventListener("click", ({ target }) => {
  if (location.hash && target.closest("a")?.getAttribute("href") === location.hash) send("route");
});
addEventListener("hashchange", () => send("route"));
byId("dialog").addEventListener("close", ({ target }) => {
  if (target.open) return;
  send("dialog_closed");
  // The button that opened it may have gone in the meantime.
  if (!dialogOpener.isConnected && !document.activeElement.closest("#screen")) edge.focus("screen");
});
