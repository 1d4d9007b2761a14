import { resolve } from "node:path";
import { defineConfig } from "vite";

const repository = resolve(import.meta.dirname, "../..");
// Your own game would import its car file by a relative path, and need none of this.
const car = resolve(process.env.GRIPBENCH_CAR ?? resolve(repository, "presets/rally-car.toml"));

export default defineConfig({
  root: import.meta.dirname,
  cacheDir: resolve(repository, "node_modules/.vite/example"),
  resolve: { alias: [{ find: /^car\.toml/, replacement: car }] },
  server: { host: "127.0.0.1", fs: { allow: [repository, car] } },
});
