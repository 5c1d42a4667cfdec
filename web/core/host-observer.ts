import type { LitElement, ReactiveController } from "lit";
import { fontScaleOf } from "./font-scale.js";
import { renderNow } from "./light-element.js";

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

/** A slide show that fades keeps its other slides in the viewport, where they are marked hidden and take no clicks. */
export const isOnOtherSlide = (element: Element): boolean =>
  element.closest("[hidden]") !== null && getComputedStyle(element).pointerEvents === "none";

/**
 * Watches the page around the element: its width, its theme, its language, whether the element has been in view,
 * and whether the page is being printed.
 */
export class HostObserver implements ReactiveController {
  /** This is for drawings that a script has to fit. Style sheets use container queries instead. */
  width = 0;
  /** It is undefined until the browser has first said whether the element is in view. */
  hasBeenSeen?: boolean;
  isPrinting = false;
  /** Sites switch theme in many ways, but in all of them a dark page has light text. */
  isDark = false;
  private observers: { disconnect(): void }[] = [];

  constructor(private readonly host: LitElement) {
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
        this.hasBeenSeen ||= entries.some((entry) => entry.isIntersecting) && !isOnOtherSlide(host);
        this.measure();
      },
      { rootMargin: PRELOAD_MARGIN },
    );
    const themeObserver = new MutationObserver(() => this.measure());
    const attributeObserver = new MutationObserver(() => {
      host.requestUpdate();
      // The element's slide may have been shown. Observing the element afresh makes the browser report on it again.
      visibilityObserver.unobserve(host);
      if (!this.hasBeenSeen) visibilityObserver.observe(host);
    });
    const listeners = new AbortController();
    const { signal } = listeners;

    sizeObserver.observe(host);
    visibilityObserver.observe(host);
    for (const node of [document.documentElement, document.body]) {
      if (node) themeObserver.observe(node, { attributes: true });
    }
    attributeObserver.observe(document, { subtree: true, attributeFilter: ["lang", "hidden"] });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.measure(), { signal });
    addEventListener("beforeprint", () => this.setPrinting(true), { signal });
    addEventListener("afterprint", () => this.setPrinting(false), { signal });
    // Tools that only emulate print fire neither of those events.
    const print = matchMedia("print");
    print.addEventListener("change", () => this.setPrinting(print.matches), { signal });
    this.isPrinting = print.matches;
    this.observers = [
      sizeObserver,
      visibilityObserver,
      themeObserver,
      attributeObserver,
      { disconnect: () => listeners.abort() },
    ];
    this.measure();
  }

  hostDisconnected(): void {
    for (const observer of this.observers.splice(0)) observer.disconnect();
    this.hasBeenSeen = undefined;
  }

  private setPrinting(isPrinting: boolean): void {
    this.isPrinting = isPrinting;
    this.host.requestUpdate();
    renderNow(this.host);
  }

  measure(): void {
    if (!this.host.isConnected) return;
    // A hidden element, such as a slide that is not shown, has no width. It keeps the last one.
    this.width = this.host.clientWidth / fontScaleOf(this.host) || this.width;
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
