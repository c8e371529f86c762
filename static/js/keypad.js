// The on-screen keypad. A real keyboard drives it too, wherever the focus is.

function press(pad, key) {
  const box = pad.querySelector("input");
  box.value = key === "Backspace" ? box.value.slice(0, -1) : (box.value + key).slice(0, box.maxLength);
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("click", (event) => {
  const pad = event.target.closest("[data-keypad]");
  const key = event.target.closest("[data-key]");
  if (pad && key) press(pad, key.dataset.key);
  if (pad && event.target.closest(".keypad-go") && !pad.querySelector("input").value) event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  const pad = [...document.querySelectorAll("[data-keypad]")].find((each) => each.offsetParent);
  const isTyping = event.target.matches("input, textarea, select");
  if (!pad || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^([0-9]|Backspace)$/.test(event.key)) {
    event.preventDefault();
    press(pad, event.key);
    pad.querySelector("input").focus({ preventScroll: true });
  }
});
