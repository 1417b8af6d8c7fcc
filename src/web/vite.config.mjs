import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";

export default defineConfig({
  // Relative addresses keep working behind a proxy that adds a path.
  base: "./",
  // The server sends these copies as they are, so that no request makes it compress anything.
  plugins: [compression({ algorithms: ["gzip"], include: /\.(js|css)$/ })],
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    reportCompressedSize: false,
    // GraphiQL is large, and only its own page loads it.
    chunkSizeWarningLimit: 1000,
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      input: ["index.html", "graphiql.html"],
      // GraphiQL's libraries say "use client", which means nothing without server rendering.
      checks: { moduleLevelDirective: false },
    },
  },
});
