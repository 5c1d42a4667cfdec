/** The element's attributes, which are also the keys of a link, in the order that a link gives them. */
export const ATTRIBUTES = [
  "start",
  "goal",
  "size",
  "reach",
  "algorithm",
  "order",
  "goal-test",
  "memory",
  "mode",
  "modes",
  "step",
  "move",
  "from",
  "to",
  "autoplay",
  "editable",
  "hide-answer",
  "lang",
  "theme",
] as const;

export type Attribute = (typeof ATTRIBUTES)[number];
export type Attributes = Partial<Record<Attribute | "embed", string>>;

export const FLAGS: readonly string[] = ["autoplay", "editable", "hide-answer", "embed"];

/** "#start=…". Markdown drops a "." or "*" from the end of a link, so those are escaped too. */
export function fragmentOf(attributes: Attributes): string {
  const encoded = new URLSearchParams(attributes).toString().replaceAll(".", "%2E").replaceAll("*", "%2A");
  return `#${encoded.replace(/=(?=&|$)/g, "")}`;
}

export function attributesIn(fragment: string): Attributes {
  const parameters = new URLSearchParams(fragment.replace(/^#/, ""));
  const attributes: Attributes = {};
  for (const name of [...ATTRIBUTES, "embed"] as const) {
    const value = parameters.get(name);
    if (value === null) continue;
    if (!FLAGS.includes(name)) attributes[name] = value;
    else if (value !== "false" && value !== "0") attributes[name] = "";
  }
  return attributes;
}
