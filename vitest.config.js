import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/web/**/*.test.{js,ts}"],
    // Only to end a hang: no test depends on how fast the machine is.
    testTimeout: 60_000,
    // Node loads the built package itself, as it does for a user, so `exports` and `imports` are tested.
    server: { deps: { external: [/\/lib\/[^/]+\.js$/] } },
  },
});
