import type { ReactiveController, ReactiveControllerHost } from "lit";

/** A widget starts this far before it scrolls into view, so that it is ready in time. */
const PRELOAD_MARGIN = "120px";

let sampler: CanvasRenderingContext2D | null | undefined;

/** Draws the colour on a canvas to read its channels, because a canvas understands every form of CSS colour. */
function isLight(colour: string): boolean {
  sampler ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!sampler) return false;
  sampler.clearRect(0, 0, 1, 1);
  sampler.fillStyle = colour;
  sampler.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = sampler.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140;
}

/**
 * Watches the page around the element: its width, its theme, its language, and whether the element has been in
 * view.
 */
export class HostObserver implements ReactiveController {
  /** This is for drawings that a script has to fit. Style sheets use container queries instead. */
  width = 0;
  hasBeenSeen = false;
  /** Sites switch theme in many ways, but in all of them a dark page has light text. */
  isDark = false;
  private observers: { disconnect(): void }[] = [];

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    host.addController(this);
  }

  hostConnected(): void {
    const { host } = this;
    let animationFrame = 0;
    const sizeObserver = new ResizeObserver(() => {
      // Measure in the next frame, because the browser reports an error if the height changes inside this callback.
      cancelAnimationFrame(animationFrame);
      animationFrame = requestAnimationFrame(() => this.measure());
    });
    const visibilityObserver = new IntersectionObserver(
      (entries) => {
        this.hasBeenSeen ||= entries.some((entry) => entry.isIntersecting);
        this.measure();
      },
      { rootMargin: PRELOAD_MARGIN },
    );
    const themeObserver = new MutationObserver(() => this.measure());
    const languageObserver = new MutationObserver(() => host.requestUpdate());
    const scheme = matchMedia("(prefers-color-scheme: dark)");
    const measure = () => this.measure();

    sizeObserver.observe(host);
    visibilityObserver.observe(host);
    for (const node of [document.documentElement, document.body]) {
      if (node) themeObserver.observe(node, { attributes: true });
    }
    languageObserver.observe(document, { subtree: true, attributeFilter: ["lang"] });
    scheme.addEventListener("change", measure);
    this.observers = [
      sizeObserver,
      visibilityObserver,
      themeObserver,
      languageObserver,
      { disconnect: () => scheme.removeEventListener("change", measure) },
    ];
    this.measure();
  }

  hostDisconnected(): void {
    for (const observer of this.observers.splice(0)) observer.disconnect();
    this.hasBeenSeen = false;
  }

  measure(): void {
    if (!this.host.isConnected) return;
    // A hidden element, such as a slide that is not shown, has no width. It keeps the last one.
    this.width = this.host.clientWidth || this.width;
    this.isDark = isLight(getComputedStyle(this.host).color);
    this.host.requestUpdate();
  }

  /** The `lang` of the element and of its ancestors, nearest first, through shadow roots. */
  get languages(): string[] {
    const tags: string[] = [];
    for (
      let node: Node | null = this.host;
      node;
      node = node instanceof ShadowRoot ? node.host : node.parentNode
    ) {
      if (node instanceof HTMLElement && node.lang) tags.push(node.lang);
    }
    return tags;
  }
}
