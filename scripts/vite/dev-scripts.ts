import type { Plugin } from "vite";

/** The pages load built scripts such as hopslide.js. In development each of those only imports its source. */
export const devScripts = (sources: Record<string, string>): Plugin => ({
  name: "hopslide:dev-scripts",
  configureServer({ middlewares }) {
    for (const [name, source] of Object.entries(sources)) {
      middlewares.use(`/${name}.js`, (_request, response) => {
        response.setHeader("content-type", "text/javascript");
        response.end(`import("/@vite/client"); import("/${source}");`);
      });
      // The source adds its own styles.
      middlewares.use(`/${name}.css`, (_request, response) => {
        response.setHeader("content-type", "text/css");
        response.end();
      });
    }
  },
});
