// A chip that is tapped flies from the tray to the bet, and one that is removed flies back.
const TOSS_MS = 300;

function centreOf(element) {
  const { x, y, width, height } = placeOf(element);
  return `translate(${x + width / 2}px, ${y + height / 2}px)`;
}

// The flight starts once the event in hand has been drawn, since the new bet moves its stack.
edge.tossChip = (id, back) => {
  if (!edge.pace()) return;
  queueMicrotask(() => {
    const stack = document.querySelector(".stack i:last-child") ?? document.querySelector(".bet dd");
    if (!stack || !byId(id)) return;
    const transform = [centreOf(byId(id)), `${centreOf(stack)} scale(.45)`];
    const chip = Object.assign(document.createElement("i"), { className: `tossed ${id}` });
    document.body.append(chip);
    const timing = { duration: TOSS_MS * edge.pace(), easing: "ease-out" };
    chip.animate({ transform: back ? transform.reverse() : transform }, timing).onfinish = () => chip.remove();
  });
};
