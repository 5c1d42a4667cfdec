// The links, tags and HTML that Share produces. All of them escape what the user typed.

import { linkOf } from "../../engine/link.js";
import { descriptionOf, kebabCase, type OptionName, type OptionValues } from "../../engine/options.js";
import type { Breakpoint } from "./heights.js";

const ENTITIES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot" };

/** Escapes text to one line of ASCII, so that it survives Markdown and a page in any encoding. */
const escaped = (text: string) =>
  text.replace(
    /[&<>"]|[^ -~]/gu,
    (character) => `&${ENTITIES[character] ?? `#${character.codePointAt(0)}`};`,
  );

export const linkTo = (values: OptionValues): string => new URL(linkOf(values), location.href).href;

/** Whether this page's address works only on this computer. */
export const isLocal = (): boolean =>
  !location.protocol.startsWith("http") ||
  /^(127\.|0\.0\.0\.0$|\[::1?\]$)|(^|\.)localhost$/.test(location.hostname);

/** Writes the widget's tag. `children` is the HTML that a user without JavaScript sees. */
function element(values: OptionValues, children: string): string {
  const written = Object.entries(values).map(([name, value]) =>
    descriptionOf(name as OptionName).type === "flag"
      ? kebabCase(name)
      : `${kebabCase(name)}="${escaped(value)}"`,
  );
  return `<hopslide-puzzle ${written.join(" ")} style="display:block">${children}</hopslide-puzzle>`;
}

export const tag = (values: OptionValues, placeholder: string): string =>
  `<script defer src="${escaped(new URL("hopslide.js", location.href).href)}"></script>\n${element(values, placeholder)}`;

/** An iframe cannot grow with its content. It gets the widget's height in a blog's column, with room for other fonts. */
const COLUMN_WIDTH = 700;
const SPARE_HEIGHT = 24;

export function iframe(values: OptionValues, title: string, heights: Breakpoint[]): string {
  const { height = 0 } = heights.filter(({ width }) => width <= COLUMN_WIDTH).pop() ?? {};
  return `<iframe src="${escaped(linkTo({ ...values, embed: "" }))}" title="${escaped(title)}" width="100%" height="${height + SPARE_HEIGHT}" style="border:0" loading="lazy" allowfullscreen></iframe>`;
}

/** The text of hopslide.js, which the build wraps in offline.js. */
function widgetSource(): Promise<string | undefined> {
  return new Promise((resolve) => {
    const script = Object.assign(document.createElement("script"), { src: "offline.js" });
    script.onload = script.onerror = () => {
      script.remove();
      resolve((self as { hopslideSource?: string }).hopslideSource);
    };
    document.head.append(script);
  });
}

export async function offlineFile(
  values: OptionValues,
  fallback: string,
  language: string,
): Promise<string | undefined> {
  // Inside a script element, "</script" would end it, and "<!--" could keep it from ending.
  const source = (await widgetSource())?.replace(/<(?=\/script|!--)/gi, "\\x3C");
  return (
    source &&
    `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${values.theme === "dark" || values.theme === "light" ? values.theme : "light dark"}">
<title>${escaped(fallback)}</title>
<main>${element({ ...values, editable: "" }, escaped(fallback))}</main>
<script>${source}</script>
</html>
`
  );
}
