import { toast } from "../toasts";

/** Makes the invite's button copy its link. */
export function enableCopying(invite: Element): void {
  const address = invite.querySelector("input");
  invite.querySelector("button")?.addEventListener("click", () => {
    address?.select();
    // The clipboard API that replaces this does not exist over plain HTTP.
    toast(document.execCommand("copy") ? "Link copied" : "Copy the selected link");
  });
}
