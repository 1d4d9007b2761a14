import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";
import { bindImports } from "./scripts/bind-imports.ts";
import { firstScreenChunks } from "./scripts/first-screen.ts";

export default defineConfig({
  // Relative URLs let the built app run from any host and sub-path.
  base: "./",
  plugins: [react(), firstScreenChunks(), bindImports()],
  // The glTF decoders name modules of Node, which they load only there.
  worker: { format: "es", rolldownOptions: { external: /^node:/ } },
  build: {
    outDir: "dist/app",
    // kB. The largest is the Godot addon's source, which only its export loads. The benchmark holds the first screen's size.
    chunkSizeWarningLimit: 5000,
  },
  test: {
    testTimeout: 120_000,
    maxWorkers: "100%",
    projects: [
      { extends: true, test: { name: "app", include: ["src/app/**/*.test.ts"] } },
      // These keep no stores, and sharing a process keeps the simulation compiled from file to file.
      {
        extends: true,
        test: {
          name: "core",
          include: ["{src,docs}/**/*.test.{ts,tsx}"],
          exclude: ["src/app/**"],
          isolate: false,
        },
      },
    ],
  },
});
