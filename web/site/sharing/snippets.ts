// The links, tags and HTML that Share produces. All of them escape what the user typed.

import { linkOf } from "../../engine/link.js";
import { descriptionOf, kebabCase, type OptionName, type OptionValues } from "../../engine/options.js";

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

/** Each element, with the script that defines it. */
export const SCRIPTS = { "hopslide-puzzle": "hopslide.js", "hopslide-replay": "hopslide-replay.js" };
export type ElementName = keyof typeof SCRIPTS;

/** A widget, as it is to be put in another page. */
export interface Figure {
  values: OptionValues;
  /** What a reader is told of the puzzle where the widget cannot be shown. */
  description: string;
  height: number;
}

/** Text between tags is still read as Markdown, or as a template, so their punctuation is escaped too. */
const escapedChild = (text: string) =>
  escaped(text).replace(/[*_`~^$@'\\[\]{}|]/g, (character) => `&#${character.codePointAt(0)};`);

function element(name: ElementName, values: OptionValues, children: string): string {
  const written = Object.entries(values).map(([option, value]) =>
    descriptionOf(option as OptionName).type === "flag"
      ? kebabCase(option)
      : `${kebabCase(option)}="${escaped(value)}"`,
  );
  return `<${name} ${written.join(" ")}>${children}</${name}>`;
}

/**
 * The placeholder holds the room until the widget is ready. It is a span with only text in it, because Markdown puts
 * the tag in a paragraph, and Pandoc ends that paragraph at any block element, even at the `<title>` of an SVG.
 */
export function tag(name: ElementName, { values, description, height }: Figure): string {
  const placeholder = `<span slot="placeholder" style="display:block;min-height:${height}px">${escapedChild(description)}</span>`;
  const script = `<script defer src="${escaped(new URL(SCRIPTS[name], location.href).href)}"></script>`;
  return `${script}\n${element(name, values, placeholder)}`;
}

/**
 * An iframe cannot grow with its content, so it has room to spare for another font. A lesson needs more, because it is
 * taller in a blog's column than across a laptop's screen.
 */
const spareHeightFor = ({ mode }: OptionValues) => (mode === "search" ? 96 : 32);

export const iframe = ({ values, description, height }: Figure): string =>
  `<iframe src="${escaped(linkTo({ ...values, embed: "" }))}" title="${escaped(description)}" width="100%" height="${height + spareHeightFor(values)}" style="border:0" loading="lazy" allowfullscreen></iframe>`;

/** The text of an element's script, which the build wraps in another script: see scripts/vite/offline-copy.ts. */
export function scriptSource(name: ElementName): Promise<string | undefined> {
  return new Promise((resolve) => {
    const script = Object.assign(document.createElement("script"), { src: `offline-${SCRIPTS[name]}` });
    const finish = (source?: string) => {
      script.remove();
      resolve(source);
    };
    script.onload = () => finish((self as { hopslideSource?: string }).hopslideSource);
    script.onerror = () => finish();
    document.head.append(script);
  });
}

export async function offlineFile(
  values: OptionValues,
  fallback: string,
  language: string,
): Promise<string | undefined> {
  // Inside a script element, "</script" would end it, and "<!--" could keep it from ending.
  const source = (await scriptSource("hopslide-puzzle"))?.replace(/<(?=\/script|!--)/gi, "\\x3C");
  return (
    source &&
    `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${values.theme === "dark" || values.theme === "light" ? values.theme : "light dark"}">
<title>${escaped(fallback)}</title>
<main>${element("hopslide-puzzle", { ...values, editable: "" }, escaped(fallback))}</main>
<script>${source}</script>
</html>
`
  );
}
