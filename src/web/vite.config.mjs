import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses keep working behind a proxy that adds a path.
  base: "./",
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
