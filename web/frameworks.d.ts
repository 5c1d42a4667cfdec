// Declares the tag to React and to Vue. TypeScript ignores a block whose package is not installed, except that it
// cannot find that package's names, so the lines that use them may have errors.
// biome-ignore-all lint/suspicious/noTsIgnore: those errors exist only in a project without the package.
import type { HopslidePuzzle } from "./widget/hopslide-puzzle.js";
import type { Properties } from "./widget/properties.js";

type KebabCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KebabCase<Rest>}`
  : Name;

/** Each option under its property's name and its attribute's. A number may be written as text. */
type Attributes = {
  [Name in keyof Properties as Name | KebabCase<Name>]?: NonNullable<Properties[Name]> extends number
    ? number | `${number}`
    : Properties[Name];
};

type Events = Pick<
  GlobalEventHandlersEventMap,
  Extract<keyof GlobalEventHandlersEventMap, `hopslide-${string}`>
>;

type ReactProps = Attributes & { [Name in keyof Events as `on${Name}`]?: (event: Events[Name]) => void };

type VueProps = Attributes & {
  [Name in keyof Events as Name extends `hopslide-${infer Kind}`
    ? `onHopslide${Capitalize<Kind>}`
    : never]?: (event: Events[Name]) => void;
};

// @ts-ignore
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      "hopslide-puzzle": ReactProps & DetailedHTMLProps<HTMLAttributes<HopslidePuzzle>, HopslidePuzzle>;
    }
  }
}

// @ts-ignore
type VueAttributes = import("vue").HTMLAttributes & import("vue").PublicProps;

declare module "vue" {
  interface GlobalComponents {
    "hopslide-puzzle": new () => HopslidePuzzle & { $props: VueProps & VueAttributes };
  }
}
