// Safari 16's WebKit does not pass a changed inherited value into a query container. A new card
// would hide the rest of its hand, and buttons would keep the last theme's colours.
// Which release mended that is not known, so this holds for any before 17.5, which balances text.
if (CSS.supports("(-webkit-hyphens: none) and (not (text-wrap: balance))")) {
  // assets/styles/old-browsers.css has a rule that comes and goes with this attribute.
  new MutationObserver(() => root.toggleAttribute("data-restyle")).observe(root, {
    subtree: true,
    attributeFilter: ["class", "style", "data-theme", "data-game", "data-speed", "data-unpainted"],
  });
}
