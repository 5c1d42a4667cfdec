import { expect, test } from "vitest";
import { hopslide, launchHopslide } from "../helpers/command.js";

test("page keeps a list whole, needs no puzzle, and rejects a bad one", async () => {
  const linkIn = ({ stdout }) => Object.fromEntries(new URLSearchParams(new URL(stdout).hash.slice(1)));
  const list = "Case 1: 1234567.8\nCase 2: 123.46758\n";
  expect(linkIn(await hopslide(["page"], list))).toEqual({ start: list });
  expect(linkIn(await hopslide(["page", "--case", "4000"], list.repeat(2000)))).toEqual({
    start: "123.46758",
  });
  expect(await hopslide(["page"], list.repeat(2000))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--case"),
  });
  expect(await hopslide(["page", "--reach", "2"])).toMatchObject({ status: 2, stdout: "" });
  expect(linkIn(await hopslide(["page", "--size", "2x3"], "1 2 3 4 0 5"))).toEqual({ start: "1 2 3/4 . 5" });
  const bare = { status: 0, stdout: expect.stringMatching(/^file:.*index\.html\n$/) };
  expect(await hopslide(["page"])).toEqual({ ...bare, stderr: "" });
  // Its input is left open.
  expect(await launchHopslide(["page"]).ended).toMatchObject(bare);
  expect(await hopslide(["page"], "12345677.")).toMatchObject({ status: 2, stdout: "" });
});
