import type { ClientMessage, MemberInfo } from "../../generated/protocol";
import { button, iconButton, toggle } from "../../kit/controls";
import { type Child, element, pageData } from "../../kit/dom";
import { Modal } from "../../kit/modal";
import type { Session } from "../../net/session";
import { isMuted, setMuted } from "../muting";
import { isHost, nameTag } from "../people";

/** What one can do about a member: rename oneself, or mute, report or remove another. */
export class MemberMenu {
  private readonly dialog = new Modal(document.body, { "aria-label": "Player options" });

  constructor(
    private readonly session: Session,
    private readonly mutingChanged: () => void,
  ) {}

  open(member: MemberInfo): void {
    this.dialog.element.replaceChildren();
    const close = iconButton("close", "Close", () => this.close());
    this.dialog.show(
      element("h2", { class: "menu-title" }, nameTag(member.id, member), close),
      ...(member.id === this.session.you ? [this.renameForm(member)] : this.choices(member)),
    );
  }

  close(): void {
    this.dialog.close();
  }

  private choices({ id: player }: MemberInfo): Child[] {
    const command = (look: string, label: string, message: ClientMessage) =>
      button(look, label, () => {
        this.session.send(message);
        this.close();
      });
    const hosting = isHost(this.session);
    return [
      toggle("Mute their chat and reactions", isMuted(player), (muted) => {
        setMuted(player, muted);
        this.mutingChanged();
      }),
      command("", "Report to the admins", { type: "report", player }),
      hosting && command("", "Make host", { type: "handover", player }),
      hosting && command("", "Kick", { type: "remove", player, ban: false }),
      hosting && command("danger", "Ban from this room", { type: "remove", player, ban: true }),
    ];
  }

  private renameForm({ name }: MemberInfo): HTMLElement {
    const field = element("input", {
      id: "new-name",
      value: name,
      required: true,
      autofocus: true,
      autocomplete: "nickname",
    });
    const problem = element("p", { class: "errorlist", role: "alert" });
    const save = element("button", { class: "button primary" }, "Save");
    const form = element(
      "form",
      { class: "field" },
      element("label", { for: field.id }, "Your name"),
      element("div", { class: "inline-form" }, field, save),
      problem,
    );
    form.onsubmit = async (event) => {
      event.preventDefault();
      problem.textContent = await rename(field.value);
      if (problem.textContent) return;
      this.close();
      this.session.reconnect();
    };
    return form;
  }
}

/** Returns why the name was refused, or null if it was not. */
async function rename(name: string): Promise<string | null> {
  const body = new URLSearchParams({ name, csrfmiddlewaretoken: pageData("csrf") });
  try {
    return (await (await fetch("/players/name/", { method: "POST", body })).json()).error ?? null;
  } catch {
    return "Your name could not be saved. Try again in a moment.";
  }
}
