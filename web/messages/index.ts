import { en, type Messages } from "./en.js";

export const MESSAGES = { en } satisfies Record<string, Messages>;

export type Language = keyof typeof MESSAGES;

export function languageFor(_tag?: string): Language {
  return "en";
}
