// The camera asks a painter for its fit on every frame, which must not lay the tree out again.
import { expect, test } from "vitest";
import { recordSearch } from "../../../../web/features/search/lesson.ts";
import { treeSnapshotAt } from "../../../../web/features/search/recording.ts";
import { DiagramPainter } from "../../../../web/features/search/tree/diagram-painter.ts";
import { RadialPainter } from "../../../../web/features/search/tree/radial-painter.ts";
import { WORDING } from "../../../../web/features/search/wording.ts";
import { parseRequest } from "../../../../web/widget/state/request.ts";

const SIZE = { clientWidth: 900, clientHeight: 600 };

async function recorded(algorithm) {
  const request = { start: "13524678.", goal: "46758123.", algorithm, budget: "500" };
  return recordSearch({ request, puzzle: await parseRequest(request) });
}

/** An array that counts how often it is read. */
function counted(array) {
  const counter = { reads: 0 };
  counter.array = new Proxy(array, { get: (target, key) => ++counter.reads && target[key] });
  return counter;
}

test("the diagram is laid out once for a snapshot, and again when the size changes", async () => {
  const recording = await recorded("bfs");
  const parents = counted(recording.tree.parents);
  const snapshot = treeSnapshotAt(
    { ...recording, tree: { ...recording.tree, parents: parents.array } },
    { step: 2 },
  );
  const size = { ...SIZE };
  const painter = new DiagramPainter(size);
  const readsOfNextFrame = () => {
    parents.reads = 0;
    expect(painter.tryLayout(snapshot, WORDING.en, false)).toBe(true);
    return parents.reads;
  };
  expect(readsOfNextFrame()).toBeGreaterThan(0);
  expect(readsOfNextFrame()).toBe(0);
  size.clientWidth = 700;
  expect(readsOfNextFrame()).toBeGreaterThan(0);
});

test.for(["bfs", "bidirectional", "idastar"])(
  "%s is measured only where it has grown, with the same result",
  async (algorithm) => {
    const recording = await recorded(algorithm);
    const x = counted(recording.layout.x);
    const watched = { ...recording, layout: { ...recording.layout, x: x.array } };
    const painter = new RadialPainter(undefined, SIZE);
    for (const step of [0, 1, 40, 400, 7, 300]) {
      const fresh = new RadialPainter(undefined, SIZE).fit(treeSnapshotAt(recording, { step }));
      expect(painter.fit(treeSnapshotAt(watched, { step }))).toEqual(fresh);
      x.reads = 0;
      painter.fit(treeSnapshotAt(watched, { step }));
      expect(x.reads).toBe(0);
    }
  },
);
