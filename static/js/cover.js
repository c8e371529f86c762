// A paused lesson covers the page. The cover stops fingers by itself; this stops keyboards and screen readers.

const main = document.getElementById("main");
const cover = () => document.getElementById("lesson-cover");
let focusedBefore = null;

function followCover() {
  const isCovered = Boolean(cover());
  if (isCovered === main.classList.contains("is-covered")) return;
  if (isCovered) focusedBefore = document.activeElement;
  main.classList.toggle("is-covered", isCovered);
  if (isCovered) return cover().focus({ preventScroll: true });
  // What had the focus may have been drawn again meanwhile.
  const heir = document.getElementById(focusedBefore.id) || (main.contains(focusedBefore) ? focusedBefore : main);
  heir.focus({ preventScroll: true });
}

// The keypad and the puzzle listen for keys wherever the focus is.
addEventListener("keydown", (event) => cover() && event.stopImmediatePropagation(), true);
document.addEventListener("drawn", followCover, true);
followCover();
