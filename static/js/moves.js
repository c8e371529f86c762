// Sends a table's moves, one at a time. Each keeps its id until the server answers, so it counts once.
import { poll } from "./live.js";
import { toast } from "./notes.js";
import { postUntilAnswered } from "./sending.js";
import { DOUBLE_TAP_WITHIN, guardTap } from "./taps.js";

let queue = Promise.resolve();
let last = null;

async function deliver(address, body, quietly) {
  const { response, words } = await postUntilAnswered(address, body);
  poll();
  if (response.status === 204) return true;
  if (response.headers.has("HX-Redirect")) location.replace(response.headers.get("HX-Redirect"));
  else if (!quietly) toast(words || document.body.dataset.failed);
  return false;
}

// Resolves to whether the move was accepted. Its result arrives in the regions.
export function sendMove(kind, details = {}, { quietly = false } = {}) {
  const address = document.querySelector("[data-moves]")?.dataset.moves;
  if (!address) return Promise.resolve(false);
  guardTap();
  const body = new URLSearchParams({ ...details, kind });
  const sameness = body.toString();
  if (last?.sameness === sameness && performance.now() < last.repeatsUntil) return last.sent;
  body.set("scene", document.querySelector("#table-scene [data-scene]").dataset.scene);
  body.set("id", Math.random().toString(36).slice(2, 10));
  const move = (last = { sameness, repeatsUntil: Infinity });
  const tappedAt = performance.now();
  queue = move.sent = queue
    .then(() => deliver(address, body, quietly))
    .catch(() => false)
    .finally(() => (move.repeatsUntil = tappedAt + DOUBLE_TAP_WITHIN));
  return move.sent;
}

// An answer that is typed afresh is no double tap, though it may be the same as the last.
document.addEventListener("input", () => (last = null));

// <button data-move="show" name="nut" value="12">, or <form data-move="answer"> with fields.
document.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-move]");
  if (button) sendMove(button.dataset.move, button.name ? { [button.name]: button.value } : {});
});
document.addEventListener("submit", (event) => {
  const form = event.target.closest("form[data-move]");
  if (!form) return;
  event.preventDefault();
  sendMove(form.dataset.move, Object.fromEntries(new FormData(form)));
});
