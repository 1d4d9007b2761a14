import type { FullConfig } from "@playwright/test";
import { FileLink } from "../../src/cli/server/link.ts";
import { startServer } from "../../src/cli/server/server.ts";

/** Serves the built app for the whole run, with the command's own server. */
export default async function serve({ projects }: FullConfig) {
  const port = Number(new URL(String(projects[0].use.baseURL)).port);
  const { server } = await startServer(process.env.GRIPBENCH_APP ?? "dist/app", new FileLink([]), port);
  return () => server.close().closeAllConnections();
}
