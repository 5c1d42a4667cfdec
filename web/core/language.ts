import { en, enPage, type Messages, type PageMessages } from "../messages/en.js";
import { zhHans, zhHansPage } from "../messages/zh-hans.js";
import { zhHant, zhHantPage } from "../messages/zh-hant.js";

export const LANGUAGE_NAMES = { en: "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文" };
export type Language = keyof typeof LANGUAGE_NAMES;

export const MESSAGES: Record<Language, Messages> = { en, "zh-Hans": zhHans, "zh-Hant": zhHant };
export const PAGE_MESSAGES: Record<Language, PageMessages> = {
  en: enPage,
  "zh-Hans": zhHansPage,
  "zh-Hant": zhHantPage,
};

/** The first of `tags`, then of the browser's languages, that hopslide speaks. */
export function languageFor(tags: string[]): Language {
  for (const tag of [...tags, ...navigator.languages]) {
    const [language, ...rest] = tag.toLowerCase().split(/[-_]/);
    if (language === "en") return "en";
    if (language !== "zh") continue;
    // The script, where one is given, outranks the region.
    return ["hant", "tw", "hk", "mo"].includes(rest[0] ?? "") ? "zh-Hant" : "zh-Hans";
  }
  return "en";
}
