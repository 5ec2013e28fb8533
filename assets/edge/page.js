// Drawing, focus and the address.
let dialogOpened = 0;

// The build supplies assets/card-shapes.svg, which an empty table does not need.
const SHAPES_AFTER_MS = 100;
const addCardShapes = () => byId("figure") || document.body.insertAdjacentHTML("beforeend", CARD_SHAPES);

// What the player has typed is theirs, and what has not changed need not be walked.
const onBeforeElUpdated = (old, fresh) => !old.dataset.keep && !old.isEqualNode(fresh);
const parsed = (innerHTML) => Object.assign(document.createElement("div"), { innerHTML });

Object.assign(edge, {
  draw(id, html) {
    if (html.includes('class="suit-')) addCardShapes();
    if (byId(id).closest(".table")) edge.glideCards();
    const focused = document.activeElement;
    morphdom(byId(id), parsed(html), { childrenOnly: true, onBeforeElUpdated });
    if (!focused || focused === document.activeElement) return;
    // An element loses focus when it is moved.
    if (focused.isConnected) focused.focus({ preventScroll: true });
    else edge.focus(byId("dialog").open ? "dialog" : "screen");
  },
  setText(id, text) {
    if (byId(id)) byId(id).textContent = text;
  },
  announce(text) {
    // A repeated message is read out only if the text differs.
    const say = () => edge.setText("announcer", byId("announcer").textContent === text ? `${text} ` : text);
    if (edge.isSlow()) afterPaint(say);
    else say();
  },
  focus(id) {
    byId(id)?.focus({ preventScroll: id === "screen" });
    byId(id)?.select?.();
  },
  reveal: (id) => void byId(id)?.scrollIntoView({ block: "nearest" }),
  showDialog(open) {
    dialogOpened = performance.now();
    if (!open) byId("dialog").close();
    else if (!byId("dialog").open) byId("dialog").showModal();
  },

  route: () => bounded(location.hash),
  go: (route) => void (location.hash = route),
  address: () => new URL(".", location.href).href,
  enter(game, title) {
    root.dataset.game = game;
    document.title = title;
    scrollTo(0, 0);
  },
});

addEventListener("hashchange", () => send("route"));
document.addEventListener("close", () => byId("dialog").open || send("dialog_closed"), true);
