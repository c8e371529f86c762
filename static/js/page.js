// What every page does. Behaviour is asked for with data- attributes, never with inline script.
import "./clock.js";
import "./cover.js";
import "./keypad.js";
import "./live.js";
import "./moves.js";
import "./sounds.js";
import { csrfToken, toast } from "./notes.js";

const on = (type, listener) => document.addEventListener(type, listener);

on("htmx:configRequest", ({ detail }) => (detail.headers["X-CSRFToken"] = csrfToken()));
on("htmx:sendError", () => toast(document.body.dataset.failed));
on("htmx:afterRequest", ({ detail: { xhr } }) => {
  if (xhr.status >= 400 || xhr.getResponseHeader("Nutty-Refused")) {
    const isWords = /^text\/plain/.test(xhr.getResponseHeader("Content-Type"));
    toast(isWords ? xhr.responseText : document.body.dataset.failed);
  }
});

on("click", (event) => {
  const button = event.target.closest("button[data-confirm]");
  if (button && !confirm(button.dataset.confirm)) event.preventDefault();
  if (event.target.closest("[data-print]")) print();
});

on("submit", (event) => {
  const form = event.target;
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) event.preventDefault();
  if (event.defaultPrevented || form.method !== "post") return;
  // Signing in on another tab changes the token that this page was given.
  if (form.elements.csrfmiddlewaretoken) form.elements.csrfmiddlewaretoken.value = csrfToken();
  form.classList.add("is-sending");
  setTimeout(() => form.classList.remove("is-sending"), 8000);
});

// Safari brings pages back from memory whatever their headers say, and a tablet may have changed hands.
addEventListener("pagehide", (event) => event.persisted && (document.body.hidden = true));
addEventListener("pageshow", (event) => event.persisted && location.reload());
