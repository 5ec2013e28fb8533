// Drawing, focus and the address.
let dialogOpened = 0;
const parser = document.createElement("template");
// The build supplies assets/card-shapes.svg, which the first paint does not need.
document.body.insertAdjacentHTML("beforeend", CARD_SHAPES);

Object.assign(edge, {
  draw(id, html) {
    const focused = document.activeElement;
    // What the player has typed is theirs, and what has not changed need not be walked.
    const beforeNodeMorphed = (old, fresh) => !old.dataset?.keep && !old.isEqualNode(fresh);
    // Parsed here, because Idiomorph would make a whole new document each time.
    parser.innerHTML = html;
    Idiomorph.morph(byId(id), parser.content, { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed } });
    if (focused && !focused.isConnected) edge.focus(byId("dialog").open ? "dialog" : "screen");
  },
  setText(id, text) {
    if (byId(id)) byId(id).textContent = text;
  },
  announce(text) {
    // A repeated message is read out only if the text differs.
    edge.setText("announcer", byId("announcer").textContent === text ? `${text} ` : text);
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
