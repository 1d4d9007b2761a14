import fc from "fast-check";
import { expect, test } from "vitest";
import { FileSync } from "./FileSync.ts";

const settled = () => new Promise((resolve) => setImmediate(resolve));

/** A file and its copy, with the server's answers and announcements held until they are let through. */
function linked() {
  const world = { disk: "0", mine: "0", kept: [], adopted: [], answers: [], news: [], failure: undefined };
  const file = () => ({
    id: 0,
    kind: "car",
    name: "a",
    path: "/a",
    text: world.disk,
    revision: `r${world.disk}`,
  });
  const local = {
    text: () => world.mine,
    isBroken: () => world.mine === "broken",
    adopt(text) {
      world.mine = text;
      world.adopted.push(text);
      return true;
    },
    agreed() {},
    keep: (text) => world.kept.push(text),
  };
  const write = (text) => {
    world.disk = text;
    world.news.push(file());
  };
  function answer({ text, base }) {
    if (world.failure) return { status: "failed", message: world.failure };
    if (base !== file().revision) return { status: "conflict", file: file() };
    write(text);
    return { status: "saved", file: file() };
  }
  function put(request) {
    const result = answer(request);
    return new Promise((resolve) => world.answers.push(() => resolve(result)));
  }
  const sync = new FileSync(file(), local, "0", put, () => {});
  return Object.assign(world, {
    sync,
    write,
    edit(text) {
      world.mine = text;
      sync.reconcile();
    },
    async answerOne() {
      world.answers.shift()?.();
      await settled();
    },
    announceOne: () => world.news.length > 0 && sync.receive(world.news.shift()),
    async drain() {
      while (world.answers.length + world.news.length > 0) {
        await world.answerOne();
        world.announceOne();
      }
    },
  });
}

test("whichever side changed reaches the other, but broken text stays off the disk", async () => {
  const link = linked();
  link.edit("mine");
  await link.drain();
  expect(link.disk).toBe("mine");
  link.write("theirs");
  await link.drain();
  expect([link.mine, link.sync.status.state]).toEqual(["theirs", "saved"]);
  link.edit("broken");
  await link.drain();
  expect([link.disk, link.sync.status.state]).toEqual(["theirs", "broken"]);
});

test.each([
  ["keepMine", "mine", "theirs"],
  ["keepTheirs", "theirs", "mine"],
])("when both changed, nothing moves until %s, and the other text is kept", async (choice, winner, loser) => {
  const link = linked();
  link.write("theirs");
  link.edit("mine");
  await link.drain();
  expect([link.mine, link.disk, link.sync.status.state]).toEqual(["mine", "theirs", "conflict"]);
  link.sync[choice]();
  await link.drain();
  expect([link.mine, link.disk, link.kept]).toEqual([winner, winner, [loser]]);
});

test("a failed save is reported once, and can be tried again", async () => {
  const link = linked();
  link.failure = "the disk is full";
  link.edit("mine");
  await link.drain();
  expect([link.disk, link.sync.status]).toEqual(["0", { state: "failed", cause: "the disk is full" }]);
  link.failure = undefined;
  link.sync.retry();
  await link.drain();
  expect(link.disk).toBe("mine");
});

test("a deleted file is written again only when the user asks", async () => {
  const link = linked();
  link.write(null);
  await link.drain();
  link.edit("mine");
  await link.drain();
  expect([link.disk, link.sync.status.state]).toEqual([null, "missing"]);
  link.sync.keepMine();
  await link.drain();
  expect(link.disk).toBe("mine");
});

test("in any order of answers and announcements, our own saves never come back as edits", async () => {
  const moves = fc.array(fc.constantFrom("edit", "answerOne", "announceOne"), { maxLength: 25, size: "max" });
  await fc.assert(
    fc.asyncProperty(moves, async (names) => {
      const link = linked();
      for (const [index, name] of names.entries()) await link[name](`edit ${index}`);
      await link.drain();
      expect([link.adopted, link.disk, link.sync.status.state]).toEqual([[], link.mine, "saved"]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
