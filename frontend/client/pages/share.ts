/** Copies a shared run's link. */
import { copyFrom } from "../kit/copy";
import { toast } from "../room/toasts";

const field = document.querySelector<HTMLInputElement>("#link");
document.querySelector("[data-copy]")?.addEventListener("click", () => {
  if (field && copyFrom(field)) toast("Link copied");
});
