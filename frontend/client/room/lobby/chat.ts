import type { Said } from "../../generated/protocol";
import { element } from "../../kit/dom";
import { icon } from "../../kit/icons";
import type { Session } from "../../net/session";
import { LIMITS } from "../limits";
import { isMuted } from "../muting";
import { tintOf } from "../people";
import { reactionButtons } from "../reactions";
import { toast } from "../toasts";

const MOST_LINES = 100;
const NEAR_THE_END = 40;
const MOSTLY = 0.9;

export class Chat {
  private readonly log = element("div", {
    class: "chat-log",
    role: "log",
    tabindex: 0,
    "aria-label": "Chat",
  });
  private readonly field = element("input", {
    "aria-label": "Message",
    placeholder: "Say something",
    autocomplete: "off",
    enterkeyhint: "send",
    dir: "auto",
  });
  private readonly off = element("p", { class: "muted" }, "The host has turned chat off.");
  private readonly controls: HTMLElement;
  private inSight = false;
  /** What was last sent, until the room has heard it. */
  private unheard = "";

  constructor(
    card: Element,
    private readonly session: Session,
  ) {
    const send = element("button", { class: "button square", "aria-label": "Send" }, icon("send"));
    const form = element("form", { class: "inline-form" }, this.field, send);
    form.onsubmit = (event) => {
      event.preventDefault();
      this.say();
    };
    this.controls = element("div", { class: "field" }, form, reactionButtons(session));
    card.append(element("h2", {}, "Chat"), this.log, this.controls, this.off);
    new IntersectionObserver(
      (sightings) => {
        this.inSight = (sightings.at(-1)?.intersectionRatio ?? 0) >= MOSTLY;
      },
      // The lobby's bar of buttons covers the foot of the window.
      { rootMargin: "0px 0px -18% 0px", threshold: MOSTLY },
    ).observe(this.log);
    session.on("said", (said) => this.hear(said));
    session.on("notice", () => this.handBack());
    session.on("dropped", () => this.handBack());
    session.on("welcome", (history) => {
      this.log.replaceChildren();
      for (const said of history) this.add(said);
    });
    session.on("room", ({ chat }) => {
      this.controls.hidden = !chat;
      this.off.hidden = chat;
    });
  }

  applyMuting(): void {
    for (const line of this.log.querySelectorAll("p"))
      line.hidden = isMuted(Number(line.dataset.player));
  }

  private say(): void {
    const text = this.field.value.trim();
    if (!text || !this.session.online) return;
    const most = LIMITS.chat_characters;
    const excess = [...text].length - most;
    if (excess > 0) {
      toast(`A message holds ${most} characters. That is ${excess} too many.`);
      return;
    }
    this.session.send({ type: "say", text });
    this.unheard = text;
    this.field.value = "";
  }

  /** A message that was refused or lost need not be typed again. */
  private handBack(): void {
    this.field.value ||= this.unheard;
    this.unheard = "";
  }

  private hear(said: Said): void {
    const { you, match } = this.session;
    this.add(said);
    if (said.player === you) this.unheard = "";
    else if (!this.inSight && !match?.playing && !isMuted(said.player))
      toast(`${said.name}: ${said.text}`);
  }

  private add({ player, name, text }: Said): void {
    const { log } = this;
    const following = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END;
    const speaker = element("bdi", { "data-tint": tintOf(player) }, name);
    log.append(
      element(
        "p",
        { "data-player": player, hidden: isMuted(player) },
        speaker,
        " ",
        element("bdi", {}, text),
      ),
    );
    if (log.childElementCount > MOST_LINES) log.firstElementChild?.remove();
    if (following) log.scrollTop = log.scrollHeight;
  }
}
