// Putting fresh HTML into a region, without disturbing what the user is doing there.
import { tick } from "./clock.js";
import { announceWithin } from "./notes.js";

const waiting = new Map();
let pressed = null;

// A button must not be swapped from under a finger, nor a menu while it is in use.
function isInUse(region) {
  const focused = document.activeElement;
  return (
    (pressed && region.contains(pressed)) ||
    (region.contains(focused) && focused.matches("select, textarea, input[data-holds]")) ||
    region.querySelector("details[open][data-holds]")
  );
}

function swap(region, digest, html) {
  const focused = region.contains(document.activeElement) ? document.activeElement : null;
  const open = [...region.querySelectorAll("details[open][id]")].map((details) => details.id);
  region.innerHTML = html;
  region.dataset.digest = digest;
  for (const details of region.querySelectorAll("details[id]")) details.open ||= open.includes(details.id);
  if (focused) {
    const heir = (focused.id && document.getElementById(focused.id)) || region;
    if (heir === region) region.tabIndex = -1;
    heir.focus({ preventScroll: true });
  }
  window.htmx?.process(region);
  announceWithin(region);
}

export function showRegions(regions = {}) {
  Object.entries(regions).forEach(([name, drawing]) => waiting.set(name, drawing));
  const swapped = [];
  for (const [name, [digest, html]] of waiting) {
    const region = document.getElementById(name);
    if (region && region.dataset.digest !== digest) {
      if (isInUse(region)) continue;
      swap(region, digest, html);
      swapped.push(region);
    }
    waiting.delete(name);
  }
  if (swapped.length) tick();
  for (const region of swapped) region.dispatchEvent(new CustomEvent("drawn", { bubbles: true }));
}

export const heldRegions = () =>
  [...document.querySelectorAll("[data-digest]")].map((region) => `${region.id}.${region.dataset.digest}`);

let releaseTimer;

function releaseAfter(milliseconds) {
  clearTimeout(releaseTimer);
  releaseTimer = setTimeout(() => {
    pressed = null;
    showRegions();
  }, milliseconds);
}

document.addEventListener("pointerdown", (event) => {
  pressed = event.target.closest("button, a, label, summary");
  releaseAfter(1500);
});
for (const type of ["pointerup", "pointercancel"]) document.addEventListener(type, () => releaseAfter(150));
document.addEventListener("click", () => releaseAfter(0));
document.addEventListener("focusout", () => pressed || releaseAfter(0));
