// A car and a track on a real disk, the command's real link, and the page's real stores, storage and sync.
// Only the browser is stood in for. Requests and events wait until a test lets them through, so a run repeats exactly.
import "fake-indexeddb/auto";
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";
import { FileLink } from "../../../../cli/server/link.ts";
import { resetApp } from "../../testing/resetApp.ts";

export type Kind = "car" | "track";
export const KINDS: Kind[] = ["car", "track"];

function webStorage() {
  const items = Object.create({
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => Object.assign(items, { [key]: value }),
    removeItem: (key) => delete items[key],
  });
  return items;
}

async function loadPage() {
  resetApp();
  return {
    ...(await import("../../storage/start.ts")),
    ...(await import("../../storage/replaced.ts")),
    ...(await import("../../store/baseline.ts")),
    ...(await import("../../store/bench.ts")),
    ...(await import("../../store/carDocument.ts")),
    ...(await import("../../store/carEdits.ts")),
    ...(await import("../../store/documents.ts")),
    ...(await import("../../store/notices.ts")),
    ...(await import("../../store/trackEdits.ts")),
    ...(await import("../../store/versions.ts")),
    ...(await import("../copies.ts")),
    ...(await import("../start.ts")),
    ...(await import("../status.ts")),
  };
}

/** Lets the page and its storage finish what they can do without the server. */
async function idle() {
  for (let turn = 0; turn < 40; turn++) await new Promise(setImmediate);
}

export class LinkHarness {
  page: Awaited<ReturnType<typeof loadPage>>;
  /** Each change that the link made to a file. */
  readonly writes: { kind: Kind; before: string | null; after: string; asked: string }[] = [];
  /** Runs once, between the link's check of a file and its next write. */
  beforeWrite?: () => void;
  private readonly folder = mkdtempSync(join(tmpdir(), "gripbench-"));
  private link: FileLink;
  private port;
  private requests = [];

  static async open(texts: Record<Kind, string>) {
    const harness = new LinkHarness();
    for (const kind of KINDS) harness.edit(kind, texts[kind]);
    vi.stubGlobal("localStorage", webStorage());
    vi.stubGlobal("indexedDB", new IDBFactory());
    vi.stubGlobal("location", { href: "http://127.0.0.1/" });
    vi.stubGlobal("addEventListener", () => {});
    vi.stubGlobal(
      "fetch",
      (url, { body }) => new Promise((answer) => harness.requests.push({ url, body, answer })),
    );
    vi.stubGlobal(
      "SharedWorker",
      class {
        port = { postMessage: () => harness.announce() };
        constructor() {
          harness.port = this.port;
        }
      },
    );
    // The real one answers from another thread, at no fixed turn.
    crypto.subtle.digest = async (_, bytes) => createHash("sha256").update(bytes).digest();
    harness.startCommand();
    await harness.load("navigate");
    return harness;
  }

  close() {
    rmSync(this.folder, { recursive: true });
  }

  path = (kind: Kind) => join(this.folder, `${kind}.toml`);
  disk = (kind: Kind) => (existsSync(this.path(kind)) ? readFileSync(this.path(kind), "utf8") : null);
  car = () => this.page.openCars()[0];
  track = () => this.page.useDocuments.getState().track;
  sync = (kind: Kind) => this.page.useLink.getState().syncs.find(({ file }) => file.kind === kind);
  state = (kind: Kind) => this.sync(kind)?.status.state;

  /** What the top bar says. */
  summary() {
    const { syncs, unopened } = this.page.useLink.getState();
    return this.page.summaryOf([...syncs, ...unopened]);
  }

  async versions(kind: Kind) {
    await this.page.loadReplaced(this.path(kind));
    const replaced = this.page.useReplaced.getState()[this.path(kind)];
    return [...(kind === "car" ? this.car().versions : []), ...replaced];
  }

  /** A text editor saves the file. */
  edit(kind: Kind, text: string) {
    writeFileSync(this.path(kind), text);
  }

  startCommand(kinds = KINDS) {
    for (const { answer } of this.requests.splice(0)) answer(Promise.reject(new TypeError("no answer")));
    this.port?.onmessage({ data: null });
    const track = kinds.includes("track") ? this.path("track") : undefined;
    this.link = new FileLink(kinds.includes("car") ? [this.path("car")] : [], track);
  }

  /** Reloads the page, or closes it and opens another. A save that was on its way lands, unanswered. */
  async load(type: "reload" | "navigate") {
    await idle();
    for (const request of this.requests.splice(0)) await this.serve(request);
    if (type === "navigate") vi.stubGlobal("sessionStorage", webStorage());
    performance.getEntriesByType = () => [{ type }];
    this.page = await loadPage();
    await this.page.startStorage();
    await this.page.startLink();
    await idle();
  }

  /** The server tells the page of the files. */
  async announce() {
    // A subscription would poll the disk, at no fixed turn.
    const files = await Promise.all(this.link.files.map(async (served) => (await served.read()).file));
    this.port.onmessage({ data: JSON.stringify(files) });
    await idle();
  }

  /** The server answers the oldest request. */
  async answer() {
    await idle();
    const request = this.requests.shift();
    request?.answer(Response.json(await this.serve(request)));
    await idle();
  }

  async settle() {
    await idle();
    do {
      while (this.requests.length > 0) await this.answer();
      await this.announce();
    } while (this.requests.length > 0);
  }

  private async serve({ url, body }) {
    const [request, file] = [JSON.parse(body), this.link.files[Number(url.split("/").at(-1))]];
    const { kind } = file.source;
    let before = this.disk(kind);
    const read = file.read.bind(file);
    const spy = vi.spyOn(file, "read").mockImplementationOnce(async () => {
      const seen = await read();
      if (request.dryRun) return seen;
      this.beforeWrite?.();
      this.beforeWrite = undefined;
      before = this.disk(kind);
      return seen;
    });
    const result = await this.link.save(file, request);
    spy.mockRestore();
    const after = this.disk(kind);
    if (after !== before) this.writes.push({ kind, before, after, asked: request.text });
    return result;
  }
}
