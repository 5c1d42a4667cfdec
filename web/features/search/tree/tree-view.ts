import { html, nothing, type PropertyValues } from "lit";
import { button } from "../../../core/controls.js";
import { thumbnail } from "../../../core/drawing.js";
import { define, LightElement } from "../../../core/light-element.js";
import { clamp } from "../../../core/path.js";
import type { Point } from "../../../core/renderer.js";
import { cellsOf, type TreeSnapshot } from "../recording.js";
import type { Messages } from "../wording.js";
import { type Camera, eased, listen, type Painter, zoomed } from "./camera.js";
import { DiagramPainter } from "./diagram-painter.js";
import { pathFromRoot } from "./radial-layout.js";
import { RadialPainter } from "./radial-painter.js";

const MAX_SCALE = 220;
const MAX_IN_ROUTE = 40;
const MIDDLE = { x: 0, y: 0 };

/** The search tree, with its camera and the node that the reader has chosen. */
class TreeView extends LightElement {
  static override properties = {
    treeSnapshot: { attribute: false },
    text: { attribute: false },
    marked: { attribute: false },
    isFast: { attribute: false },
    chosen: { state: true },
    steered: { state: true },
  };

  declare treeSnapshot?: TreeSnapshot;
  declare text: Messages;
  /** A node to point out. */
  declare marked?: number;
  declare isFast: boolean;
  private chosen?: number;
  /** Where the reader has put the camera. Until they do, it follows the tree. */
  private steered?: Camera;
  private camera?: Camera;
  private painters?: { figure: DiagramPainter; disc: RadialPainter };
  private painter?: Painter;
  private frame = 0;
  private wasDraft = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { treeSnapshot, chosen } = this;
    if (changed.has("treeSnapshot") && changed.get("treeSnapshot")?.tree !== treeSnapshot?.tree) {
      this.camera = undefined;
      this.steered = undefined;
      this.chosen = undefined;
    }
    if (treeSnapshot && chosen !== undefined && (chosen < treeSnapshot.first || chosen >= treeSnapshot.end))
      this.chosen = undefined;
  }

  override render() {
    const {
      treeSnapshot,
      text: { lesson },
    } = this;
    const nodes = treeSnapshot ? treeSnapshot.end - treeSnapshot.first : 0;
    const depth = treeSnapshot?.tree.depths[treeSnapshot.end - 1] ?? 0;
    return html`
      <canvas tabindex="0" role="img" class=${this.steered ? "steered" : ""} aria-label=${lesson.tree.label(nodes, depth)} @keydown=${this.onKey}></canvas><svg class="figure" aria-hidden="true"></svg>
      <div class="legend" aria-hidden="true">${(["expanded", "order", "waiting", "path", "skipped"] as const).map((name) => html`<span class=${name}>${lesson.tree.legend[name]}</span>`)}</div>
      <div class="zoom">
        ${button(lesson.tree.zoomIn, () => this.zoom(2.5), { icon: "plus", isBare: true })}
        ${button(lesson.tree.zoomOut, () => this.zoom(0.4), { icon: "minus", isBare: true })}
        ${button(lesson.tree.fit, () => this.steer(undefined), { icon: "fit", isBare: true, isOff: !this.steered })}
      </div>
      <div aria-live="polite">${treeSnapshot && this.chosen !== undefined ? this.route(treeSnapshot, this.chosen) : nothing}</div>`;
  }

  /** The chosen node first, then back towards the root, so that the node itself is always in view. */
  private route(treeSnapshot: TreeSnapshot, node: number) {
    const { shape, tree } = treeSnapshot;
    const nodes = pathFromRoot(tree, node);
    const shown = nodes.slice(-MAX_IN_ROUTE).reverse();
    const close = () => {
      this.chosen = undefined;
      this.querySelector("canvas")?.focus();
    };
    return html`<div class="sheet route">
      <div class="row"><strong>${this.text.lesson.tree.route(tree.depths[node] ?? 0)}</strong>${button(this.text.lesson.close, close, { icon: "close", isBare: true })}</div>
      <div class="strip" tabindex="0" role="group" aria-label=${this.text.lesson.tree.legend.path} aria-live="off">${shown.map(
        (one) =>
          html`<figure>${thumbnail(shape, cellsOf(treeSnapshot, one), this.text)}<figcaption>${tree.depths[one]}</figcaption></figure>`,
      )}</div></div>`;
  }

  private steer(camera?: Camera): void {
    this.steered = camera;
    this.camera = camera ?? this.camera;
  }

  /** The buttons and keys zoom towards the chosen node, else the one being expanded. */
  private zoom(factor: number, about?: Point): void {
    const { camera, treeSnapshot, painter } = this;
    if (!camera || !treeSnapshot || !painter) return;
    const scale = Math.min(camera.scale * factor, MAX_SCALE);
    if (factor < 1 && scale <= painter.fit(treeSnapshot).scale) {
      this.steer(undefined);
      return;
    }
    const centres = !about && (!this.steered || this.chosen !== undefined);
    const target = centres
      ? painter.placeOf(treeSnapshot, this.chosen ?? treeSnapshot.tree.expanded[treeSnapshot.step] ?? 0)
      : camera;
    this.steer(zoomed({ ...camera, ...target }, scale, about ?? MIDDLE));
  }

  private onKey(event: KeyboardEvent): void {
    if (!this.treeSnapshot) return;
    const { tree, first, end } = this.treeSnapshot;
    const node = this.chosen ?? first;
    const towards = {
      ArrowUp: () => tree.parents[node],
      ArrowDown: () => tree.parents.subarray(0, end).indexOf(node),
      ArrowLeft: () => clamp(node - 1, first, end - 1),
      ArrowRight: () => clamp(node + 1, first, end - 1),
    }[event.key];
    const factor = { "+": 2, "=": 2, "-": 0.5 }[event.key];
    if (event.ctrlKey || event.metaKey || !(towards || factor)) return;
    event.preventDefault();
    const next = towards?.() ?? -1;
    if (towards) this.chosen = next < 0 || this.chosen === undefined ? node : next;
    if (factor || this.steered) this.zoom(factor ?? 1);
  }

  protected override firstUpdated(): void {
    const canvas = this.querySelector("canvas") as HTMLCanvasElement;
    this.painters = {
      figure: new DiagramPainter(this.querySelector(".figure") as SVGSVGElement),
      disc: new RadialPainter(canvas),
    };
    listen(canvas, {
      pan: ({ x, y }) =>
        this.camera &&
        this.steer({
          ...this.camera,
          x: this.camera.x - x / this.camera.scale,
          y: this.camera.y - y / this.camera.scale,
        }),
      zoom: (factor, about) => this.zoom(factor, about),
      tap: (point) => {
        this.chosen = this.camera && this.painter?.nodeAt(point, this.camera);
      },
    });
  }

  protected override updated(): void {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.paint(true));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    cancelAnimationFrame(this.frame);
  }

  private paint(isChanged = false): void {
    const { treeSnapshot, painters } = this;
    if (!treeSnapshot || !painters) return;
    const choose = () =>
      painters.figure.take(treeSnapshot, this.text, this.isFast) ? painters.figure : painters.disc;
    const painter = isChanged || !this.painter ? choose() : this.painter;
    if (painter !== this.painter) {
      Object.assign(this, { painter, camera: undefined, steered: undefined });
      painters.disc.clear();
      this.dataset.view = painter === painters.disc ? "disc" : "figure";
    }
    const whole = painter.fit(treeSnapshot);
    const target = this.steered ?? whole;
    // The camera glides as the tree grows, but a jump to a far step is drawn at once.
    const isNear = this.camera && Math.abs(Math.log(target.scale / this.camera.scale)) < 1;
    const glides = isNear && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.camera = this.camera && glides ? eased(this.camera, target) : target;
    // After a race the whole picture gets a frame of its own, once the camera has come to rest.
    const isDraft =
      !this.steered && (this.isFast || (this.wasDraft && (this.camera !== target || isChanged)));
    this.wasDraft = isDraft;
    painter.paint(treeSnapshot, this.camera, this.chosen ?? this.marked, isDraft);
    this.dataset.step = String(treeSnapshot.step);
    if (this.camera !== target || (isDraft && !this.isFast))
      this.frame = requestAnimationFrame(() => this.paint());
  }
}

define("hopslide-tree", TreeView);

export const treeView = (
  treeSnapshot: TreeSnapshot | undefined,
  text: Messages,
  marked?: number,
  isFast = false,
) =>
  html`<hopslide-tree part="tree" .marked=${marked} .isFast=${isFast} .treeSnapshot=${treeSnapshot} .text=${text}></hopslide-tree>`;
