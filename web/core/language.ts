import { type Language, languageOf } from "../engine/wording/language.js";

export type { Language };
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  "zh-Hans": "简体中文",
  "zh-Hant": "繁體中文",
};

/** The messages of one folder, in every language. */
export type Wording<Messages> = Record<Language, Messages>;

/** Adds a folder's own messages to those of the folder that it builds on. */
export const extendWording = <Base, Extra>(base: Wording<Base>, extra: Wording<Extra>) => ({
  en: { ...base.en, ...extra.en },
  "zh-Hans": { ...base["zh-Hans"], ...extra["zh-Hans"] },
  "zh-Hant": { ...base["zh-Hant"], ...extra["zh-Hant"] },
});

/** The first supported language in `tags`, or else in the browser's settings. */
export const languageFor = (tags: string[]): Language =>
  [...tags, ...navigator.languages].map(languageOf).find(Boolean) ?? "en";
