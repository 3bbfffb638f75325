/** Refuses an oversized level file in its form. The server would cut the upload off unanswered. */
import { part, parts } from "../editor/page";

const { mostBytes, tooLarge = "" } = part("[data-most-bytes]").dataset;

for (const field of parts<HTMLInputElement>("[name=file], [name=text]")) {
  field.addEventListener("input", () => {
    const { size } = field.files?.[0] ?? new Blob([field.value]);
    field.setCustomValidity(size > Number(mostBytes) ? tooLarge : "");
    field.reportValidity();
  });
}
