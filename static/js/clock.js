// Countdowns run on the server's time, because a tablet's own clock may be wrong.

let ahead = Number(document.body.dataset.now) - performance.now();

export const serverNow = () => performance.now() + ahead;

export function setServerTime(milliseconds) {
  // A late message would make the clocks jump back, so small lags are ignored.
  const measured = milliseconds - performance.now();
  if (measured > ahead || ahead - measured > 1500) ahead = measured;
}

export function tick() {
  for (const element of document.querySelectorAll("[data-deadline]")) {
    if (!Number(element.dataset.deadline)) continue;
    const left = Math.max(0, (element.dataset.deadline - serverNow()) / 1000);
    const whole = Math.ceil(left);
    if (element.dataset.length) {
      element.style.setProperty("--left", Math.min(1, left / element.dataset.length).toFixed(3));
    } else {
      const minutes = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
      const text = "seconds" in element.dataset ? String(whole) : minutes;
      if (element.textContent !== text) element.textContent = text;
    }
    if (!left && !element.classList.contains("is-over")) {
      element.classList.add("is-over");
      element.dispatchEvent(new CustomEvent("timeup", { bubbles: true }));
    }
  }
}

tick();
setInterval(tick, 200);
