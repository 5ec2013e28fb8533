// Plays and times the page from inside it, so that no round trip to the driver is measured.
window.robot = (() => {
  let state = 21;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  crypto.getRandomValues = (bytes) => (bytes.forEach((_, at) => (bytes[at] = random() * 256)), bytes);

  const memories = [];
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const real = WebAssembly[name];
    WebAssembly[name] = async (...given) => {
      const made = await real(...given);
      memories.push(...Object.values(made.instance.exports).filter((each) => each instanceof WebAssembly.Memory));
      return made;
    };
  }

  const longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });

  const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
  // A task queued from a frame's callback runs once that frame has been painted.
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const shown = (selector) =>
    new Promise((done) => {
      const look = () => document.querySelector(selector) && (watch.disconnect(), done());
      const watch = new MutationObserver(look);
      watch.observe(document.body, { subtree: true, childList: true, attributes: true });
      look();
    });
  const timed = async (start, selector = "body") => {
    const began = performance.now();
    start();
    await shown(selector);
    await painted();
    return performance.now() - began;
  };

  // A slow device leaves part of a move for the next frame, or for the next touch.
  const drawTheRest = () => dispatchEvent(new Event("pointerdown"));

  const MOVES = "[data-do=play][aria-disabled=false]:not(#do-new), .result:not(.resting) [data-do=new_deck]";
  async function nextMove() {
    await shown(MOVES);
    const moves = [...document.querySelectorAll(MOVES)];
    return moves[Math.floor(random() * moves.length)];
  }

  return {
    hurry() {
      const after = edge.after;
      edge.after = (_, name) => after(0, name);
    },
    async taps(count, gapMs) {
      const cards = [];
      const tables = [];
      while (cards.length < count) {
        const move = await nextMove();
        let inTwoFrames;
        const card = await timed(() => {
          move.click();
          inTwoFrames = document.querySelector("[aria-busy]");
        });
        const rest = inTwoFrames ? await timed(() => {}) : 0;
        if (move.dataset.do === "play") cards.push(card), tables.push(card + rest);
        await sleep(gapMs);
      }
      return { cards, tables };
    },
    // What the browser alone takes to paint one more card: no Python, no save, no patching.
    async bareCards(count, gapMs) {
      while (!document.querySelector(".fan .card svg")) (await nextMove()).click();
      const card = document.querySelector(".fan .card:has(svg)");
      const times = [];
      while (times.length < count) {
        await sleep(gapMs);
        const copy = Object.assign(card.cloneNode(true), { id: "", className: "card dealt" });
        times.push(await timed(() => card.after(copy)));
        copy.remove();
      }
      return times;
    },
    async moves(count) {
      const times = [];
      while (times.length < count) {
        const move = await nextMove();
        const began = performance.now();
        move.click();
        drawTheRest();
        times.push(performance.now() - began);
      }
      return times;
    },
    async hints(count) {
      const times = [];
      let blocked = 0;
      while (times.length < count) {
        const move = await nextMove();
        const hint = document.querySelector("#do-hint[aria-disabled=false]");
        if (hint) {
          await painted();
          const asked = performance.now();
          times.push(await timed(() => hint.click(), ".values"));
          blocked += longTasks.filter((task) => task.startTime >= asked).length;
        }
        move.click();
        drawTheRest();
      }
      return { times, blocked };
    },
    open: (route, selector) => timed(() => (location.hash = route), selector),
    pythonMemory: () => memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0),
  };
})();
