// Writes a class's homework as three files: a sheet and a key to print, and a table of links.
import { html, nothing, render, type TemplateResult } from "lit";
import { rendererFor, thumbnail } from "../../core/drawing.js";
import { extentOf } from "../../core/geometry.js";
import { BYTE_ORDER_MARK, csvOf } from "../../engine/csv.js";
import type { Position, Shape } from "../../engine/types/puzzle.js";
import { type Notation, writtenMoves } from "../../features/play/written-moves.js";
import { pick } from "../../widget/state/values.js";
import type { Site } from "../card.js";
import { linkTo } from "../sharing/snippets.js";
import type { Exercise, ExerciseSet } from "./exercise-set.js";
import styles from "./print.css?inline";

/** A board of more columns than this takes the whole width of the sheet. */
const MAX_NARROW_COLUMNS = 5;

/** How students are asked to write their moves on paper. */
function notationFor({ kind, hasRepeats }: Shape): Notation {
  if (kind === "frogs") return "cups";
  return hasRepeats ? "cells" : "pieces";
}

const solutionOf = ({ puzzle, route = new Uint16Array() }: Exercise): string =>
  writtenMoves(puzzle, route, notationFor(puzzle.shape));

function documentOf({ language }: Site, title: string, shape: Shape, body: TemplateResult): string {
  const root = document.createElement("html");
  root.lang = language;
  const add = (parent: Element, name: string, properties = {}) =>
    parent.appendChild(Object.assign(document.createElement(name), properties));
  const head = add(root, "head");
  add(head, "meta").setAttribute("charset", "utf-8");
  add(head, "meta", { name: "viewport", content: "width=device-width, initial-scale=1" });
  add(head, "title", { textContent: title });
  const columns = extentOf(shape).width;
  add(head, "style", { textContent: `${styles}:root{--columns:${columns}}` });
  render(
    html`<h1>${title}</h1>${body}`,
    add(root, "body", { className: columns > MAX_NARROW_COLUMNS ? "wide" : "" }),
  );
  // Lit marks its places with comments.
  return `<!doctype html>${root.outerHTML.replace(/<!--(\?lit\$\d+\$)?-->/g, "")}`;
}

/** A text of several rows would be wider than its board, so it is left out. */
const figure = ({ text }: Site, shape: Shape, caption: string, position: Position) =>
  html`<figure><figcaption>${caption}</figcaption>${thumbnail(shape, position.cells, text)}${position.text.includes("/") ? nothing : html`<code>${position.text}</code>`}</figure>`;

/** Each exercise repeats the rule and the goal, so that the sheet can be cut into slips. */
export function sheetOf(site: Site, { exercises }: ExerciseSet): string {
  const { text, page } = site;
  const messages = page.homework;
  const { shape } = exercises[0].puzzle;
  const slips = exercises.map(
    ({ puzzle: { start, goal } }, index) => html`<section>
      <header><h2>${messages.exercise(index + 1)}</h2><span class="blank">${messages.name}</span></header>
      <div class="boards">${figure(site, shape, text.start, start)}${figure(site, shape, text.goal, goal)}</div>
      <p>${rendererFor(shape).rule(shape, text)} ${messages.notation[notationFor(shape)]}</p>
      <div class="blank"></div><div class="blank"></div>
    </section>`,
  );
  return documentOf(
    site,
    messages.titles.sheet(text.board.name[shape.kind]),
    shape,
    html`<main>${slips}</main>`,
  );
}

export function keyOf(site: Site, { exercises, moves, order }: ExerciseSet): string {
  const { text, page } = site;
  const messages = page.homework;
  const { shape, goal } = exercises[0].puzzle;
  const rows = exercises.map((exercise, index) => {
    const { start } = exercise.puzzle;
    return html`<tr><th scope="row">${index + 1}</th>
      <td><div class="start">${thumbnail(shape, start.cells, text)}<code>${start.text}</code></div></td>
      <td>${moves}</td><td><code>${solutionOf(exercise)}</code></td></tr>`;
  });
  const columns = [messages.number, text.start, messages.fewest, messages.solution];
  return documentOf(
    site,
    messages.titles.key(text.board.name[shape.kind]),
    shape,
    html`<p>${text.goal} <code>${goal.text}</code></p><p>${messages.seed(order.seed)} ${messages.notation[notationFor(shape)]}</p>
      <table><thead><tr>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead><tbody>${rows}</tbody></table>`,
  );
}

/** A spreadsheet would take "12345678." for a number and drop the gap, so such a board gets spaces. */
const asText = ({ text }: Position) => (/^[\d.]+$/.test(text) ? [...text].join(" ") : text);

/** The teacher fills in the last two columns, and the table is then a sheet to mark. */
export function linksOf({ values }: Site, { exercises, board }: ExerciseSet): string {
  const rules = pick(board, (name) => name === "reach" || name === "rules");
  const rows = exercises.map(({ puzzle: { start, goal } }, index) => [
    index + 1,
    asText(start),
    asText(goal),
    ...Object.values(rules),
    linkTo({ ...board, start: start.text, goal: goal.text, mode: "play", hideAnswer: "", lang: values.lang }),
    "",
    "",
  ]);
  return (
    BYTE_ORDER_MARK +
    csvOf([["number", "start", "goal", ...Object.keys(rules), "link", "name", "moves"], ...rows])
  );
}
