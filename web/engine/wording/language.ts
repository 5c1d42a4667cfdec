export type Language = "en" | "zh-Hans" | "zh-Hant";

/** The language that a tag such as "zh-TW" or a locale such as "zh_CN.UTF-8" asks for, if hopslide has it. */
export function languageOf(tag: string): Language | undefined {
  const [language, second = ""] = tag.toLowerCase().split(/[-_.]/);
  if (language !== "zh") return language === "en" ? "en" : undefined;
  // Only the second subtag counts, so a script overrides a region: "zh-Hans-HK" is Simplified.
  return ["hant", "tw", "hk", "mo"].includes(second) ? "zh-Hant" : "zh-Hans";
}
