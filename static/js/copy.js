// Copies the link beside a button. The newer clipboard API needs HTTPS, which a teacher's laptop lacks.
import { toast } from "./notes.js";

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-copy]")) return;
  target.parentElement.querySelector("input").select();
  if (document.execCommand("copy")) toast(target.dataset.copy);
});
