/** Copies a shared run's link. */
import { announce, setText } from "../kit/dom";

const copy = document.querySelector("[data-copy]");
copy?.addEventListener("click", () => {
  document.querySelector<HTMLInputElement>("#link")?.select();
  if (!document.execCommand("copy")) return;
  setText(copy, "Copied");
  announce("Copied");
});
