// From the front of the room, one key or a presenter's clicker steps through an explanation.
const closed = () => document.querySelector("details.coach-more:not([open])");

function step(details, open) {
  if (!details) return false;
  details.open = open;
  return true;
}

document.addEventListener("keydown", (event) => {
  if (event.target.matches("input, select, textarea") || event.altKey || event.metaKey) return;
  const forward = ["ArrowRight", "PageDown"].includes(event.key);
  if (!forward && !["ArrowLeft", "PageUp"].includes(event.key)) return;
  const details = forward ? closed() : [...document.querySelectorAll("details.coach-more[open]")].pop();
  if (step(details, forward)) event.preventDefault();
});

// Toggle does not bubble.
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (!target.matches(".coach-more[open]")) return;
    target.scrollIntoView({ block: "nearest" });
    if (target.contains(document.activeElement)) closed()?.firstElementChild.focus();
  },
  true,
);
