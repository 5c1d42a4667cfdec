export const LANGUAGE_NAMES = { en: "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文" };
export type Language = keyof typeof LANGUAGE_NAMES;

/** The messages of one folder, in every language. */
export type Wording<Messages> = Record<Language, Messages>;

/** Adds a folder's own messages to those of the folder that it builds on. */
export const extendWording = <Base, Extra>(base: Wording<Base>, extra: Wording<Extra>) => ({
  en: { ...base.en, ...extra.en },
  "zh-Hans": { ...base["zh-Hans"], ...extra["zh-Hans"] },
  "zh-Hant": { ...base["zh-Hant"], ...extra["zh-Hant"] },
});

/** The first supported language in `tags`, or else in the browser's settings. */
export function languageFor(tags: string[]): Language {
  for (const tag of [...tags, ...navigator.languages]) {
    const [language, ...rest] = tag.toLowerCase().split(/[-_]/);
    if (language === "en") return "en";
    if (language !== "zh") continue;
    // Only the second subtag counts, so a script overrides a region: "zh-Hans-HK" is Simplified.
    return ["hant", "tw", "hk", "mo"].includes(rest[0] ?? "") ? "zh-Hant" : "zh-Hans";
  }
  return "en";
}
