// The entry point of `import "hopslide/element"` and of hopslide.js. It registers the widget with all its features.

import type { HopslideError } from "./engine/error.js";
import type { Solution } from "./engine/solution.js";
import * as features from "./features/index.js";
import { HopslidePuzzle } from "./widget/hopslide-puzzle.js";
import type { Properties } from "./widget/properties.js";

export type * from "./frameworks.js";
export { HopslidePuzzle };

HopslidePuzzle.define(Object.values(features));

declare global {
  interface HTMLElementTagNameMap {
    "hopslide-puzzle": HopslidePuzzle;
  }

  interface GlobalEventHandlersEventMap {
    "hopslide-solved": CustomEvent<Solution>;
    "hopslide-step": CustomEvent<{ step: number; position: string }>;
    "hopslide-error": CustomEvent<HopslideError>;
    /** The properties that the user has just changed. */
    "hopslide-change": CustomEvent<Partial<Properties>>;
  }
}
