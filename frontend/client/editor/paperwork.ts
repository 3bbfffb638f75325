/** Everything about a level but its play: its words, its pack, its revisions and its saving. */
import type { Desk, Move, Opening } from "../generated/editor";
import { announce, setText } from "../kit/dom";
import { toast } from "../room/toasts";
import { ask, messageOf } from "./api";
import { prompt } from "./dialogs";
import { onCommand, part, parts } from "./page";
import type { Saver } from "./saver";
import type { Work } from "./work";

const STATUSES = {
  draft: ["Draft", ""],
  published: ["Published", "good"],
  changed: ["Unpublished changes", "accent"],
  withdrawn: ["Withdrawn", ""],
} as const;

export function offerWords(work: Work): void {
  for (const field of ["name", "description"] as const) {
    const input = part<HTMLInputElement>(`[data-words="${field}"]`);
    const show = () => {
      if (input.value !== work.draft[field]) input.value = work.draft[field];
    };
    input.addEventListener("input", () => {
      if (field !== "name" || input.value.trim()) work.change({ [field]: input.value }, input);
    });
    input.addEventListener("blur", () => {
      work.settle();
      show();
    });
    work.on("changed", show);
    show();
  }
}

export function offerUndo(work: Work): void {
  onCommand("undo", () => work.undo());
  onCommand("redo", () => work.redo());
  const show = () => {
    part('[data-do="undo"]').setAttribute("aria-disabled", String(!work.canUndo));
    part('[data-do="redo"]').setAttribute("aria-disabled", String(!work.canRedo));
  };
  work.on("changed", show);
  show();
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isTyping = (event.target as Element).closest("[data-words], dialog");
    if (!(event.ctrlKey || event.metaKey) || isTyping || !["y", "z"].includes(key)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) work.redo();
    else work.undo();
  });
}

export function offerFiling(work: Work, saver: Saver, { revisions }: Opening): void {
  const pack = part<HTMLSelectElement>("#pack");
  pack.addEventListener("change", () => {
    const move: Move = {
      pack: Number(pack.value),
      level: Number(pack.dataset.level),
      before: null,
    };
    ask("../../move/", move).then(
      () => toast(`Moved to ${pack.selectedOptions[0]?.text}.`),
      (error) => toast(messageOf(error)),
    );
  });
  for (const restore of parts("[data-restore]")) {
    const number = Number(restore.dataset.restore);
    restore.addEventListener("click", () => {
      work.change(revisions[number] ?? {});
      toast(`The draft is now as revision ${number} was.`);
    });
  }
  onCommand("duplicate", async () => {
    await saver.flush();
    await openCopy(work, saver).catch((error) => toast(messageOf(error)));
  });
  onCommand("delete", (pressed) =>
    prompt({
      title: "Delete this draft?",
      words: "It has never been published, so nothing of it will be left.",
      verb: "Delete it",
      run: () => pressed.form?.requestSubmit(pressed),
    }),
  );
}

export function showSaving(work: Work, saver: Saver): void {
  const showStatus = () => {
    const [words, look] = STATUSES[saver.desk.status];
    Object.assign(part("[data-status]"), { textContent: words, className: `badge ${look}` });
  };
  saver.on("desk", showStatus);
  showStatus();
  saver.on("progress", (state, reason) => {
    const label = part("[data-saving]");
    label.dataset.saving = state;
    setText(label, { saving: "Saving…", saved: "Saved", failed: `Not saved. ${reason}` }[state]);
    if (state === "failed") announce(`Not saved. ${reason}`);
  });
  saver.on("overtaken", (message, theirs) => askWhoseToKeep(work, saver, message, theirs));
  window.addEventListener("beforeunload", (event) => {
    if (!saver.isSaved) event.preventDefault();
  });
}

function askWhoseToKeep(work: Work, saver: Saver, message: string, theirs: Desk): void {
  const useTheirs = () => {
    work.change(theirs.draft);
    saver.continueFrom(theirs);
  };
  prompt({
    title: "Two versions",
    words: `${message} Nothing has been overwritten.`,
    verb: "Keep both: save mine as a copy",
    run: () => openCopy(work, saver),
    others: [
      { verb: "Use theirs", run: useTheirs },
      { verb: "Overwrite theirs with mine", run: () => saver.continueFrom(theirs) },
    ],
  });
}

async function openCopy(work: Work, saver: Saver): Promise<void> {
  const address = await ask<string>("../duplicate/", work.draft);
  saver.abandon();
  location.assign(address);
}
