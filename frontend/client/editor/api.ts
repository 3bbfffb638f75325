/** Calls the admin's JSON views. */
import type { Rejection } from "../generated/editor";

/** The server understood, and said no. Any other error means that it could not be asked. */
export class Rejected extends Error {
  constructor(readonly rejection: Rejection) {
    super(rejection.message);
  }
}

export async function ask<Answer>(address: string, question: object = {}): Promise<Answer> {
  // Read each time, since signing in again in another tab changes the token.
  const token = /(?:^|; )csrftoken=([^;]*)/.exec(document.cookie)?.[1] ?? "";
  const response = await fetch(address, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": token },
    body: JSON.stringify(question),
  }).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  if (response.redirected || response.status === 403) {
    throw new Error("You are signed out. Sign in again in another tab.");
  }
  if (response.status === 404)
    throw new Rejected({ message: "It has been deleted.", theirs: null });
  if (!response.ok) throw new Error(`The server answered with error ${response.status}.`);
  const body: { answer: Answer; rejection?: Rejection } = await response.json();
  if (body.rejection) throw new Rejected(body.rejection);
  return body.answer;
}

export function messageOf(error: unknown): string {
  return (error as Error).message;
}
