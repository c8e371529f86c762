// Reads the list again whenever the file, or an answer about it, changes.
import { toast } from "./notes.js";

const form = document.getElementById("import");
const preview = document.getElementById("preview");
const { file, names } = form.elements;

names.addEventListener("input", () => {
  file.value = "";
  preview.textContent = "";
});

form.addEventListener("change", ({ target }) => {
  if (target === names) return;
  if (target === file) {
    preview.textContent = "";
    if (file.files[0]?.size > Number(file.dataset.maxBytes)) {
      file.value = "";
      toast(file.dataset.tooLarge);
    }
    if (!file.files.length) return;
  }
  form.dispatchEvent(new Event("reread"));
});

preview.addEventListener("htmx:afterSettle", () => {
  if (preview.contains(document.activeElement)) return;
  document.getElementById("preview-heading").focus({ preventScroll: true });
  preview.scrollIntoView();
});
