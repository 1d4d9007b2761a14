import { describe, expect, test } from "vitest";
import { csvRow } from "./csv/write.ts";
import { inputPlayer, parseInputs, parseRecording } from "./drive.ts";
import { encodeText } from "./encode.ts";
import { identifyFile } from "./identify.ts";
import { refusal, warningsOf } from "./testing/files.ts";
import { decodeFile } from "./text.ts";
import { parseTrack } from "./track/read.ts";

const DRIVE = "t,throttle,steer,speed\n0,1,0,0\n0.5,0.25,-0.5,3.5\n1,0,1e-3,7\n";
const ROAD = "x_m,y_m,w_tr_right_m,w_tr_left_m\n0,0,1.5,2\n10.5,0,1.5,2\n5,-8.25,1.5,2\n";

const eachLine = (change: (cells: string[]) => string) => (text: string) =>
  text.replace(/.+/g, (line) => change(line.split(",")));
const semicolons = eachLine((cells) => cells.join(";").replaceAll(".", ","));

const VARIANTS: Record<string, (text: string) => string | Uint8Array> = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "mixed line ends": (text) => text.replace(/\n(.*\n)/g, "\r\n$1"),
  "a byte-order mark": (text) => `\uFEFF${text}`,
  "UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  tabs: eachLine((cells) => cells.join("\t")),
  "semicolons with decimal commas": semicolons,
  "quoted decimal commas": eachLine((cells) => `"${cells.join('","').replaceAll(".", ",")}"\r`),
  "upper case": (text) => text.toUpperCase(),
  padding: eachLine((cells) => `  ${cells.join("  ,  ")} `),
  "padding with tabs": eachLine((cells) => cells.join(",\t")),
  "padding before quotes": eachLine((cells) => `"${cells.join('", "')}"`),
  "a semicolon in another column's name": (text) =>
    text.replaceAll("\n", ",a\n").replace(",a\n", ",note (a; b)\n"),
  "blank rows": (text) => `\n${text.replaceAll("\n", "\n\n,,,\n  \n")}`,
  "a title": (text) => `Run 3, "wet"; second try\nRate,60\n\n${text}`,
  "a title above semicolons": (text) => `Monza, 2024;;;\n${semicolons(text)}`,
  "a title that is two numbers": (text) => `2024,3\n${text}`,
  comments: (text) => `${text}# 2,0,0,0\n# the end\n`,
  "labels that open with #": eachLine((cells) => ["#1", ...cells].join(",")),
  "a separator line": (text) => `sep=;\n${semicolons(text)}`,
  "other columns, in another order": eachLine((cells) => ["note", ...cells.toReversed(), ""].join(",")),
};

describe.each(Object.entries(VARIANTS))("a file with %s", (_, vary) => {
  const saved = (text: string) => decodeFile(Buffer.from(vary(text)), "a.csv", "track").text;

  test("gives the clean file's result", () => {
    expect(parseRecording(saved(DRIVE))).toEqual(parseRecording(DRIVE));
    expect(parseInputs(saved(DRIVE))).toEqual(parseInputs(DRIVE));
    expect(parseTrack(saved(ROAD), { file: "track.csv" })).toEqual(parseTrack(ROAD));
    expect([identifyFile("a.CSV", saved(DRIVE)), identifyFile("a.CSV", saved(ROAD))]).toEqual([
      "telemetry",
      "track",
    ]);
  });

  test("can be saved again as the same bytes", () => {
    const bytes = Buffer.from(vary(DRIVE));
    const { text, encoding } = decodeFile(bytes, "a.csv", "track");
    expect(Buffer.from(encodeText(text, encoding))).toEqual(bytes);
  });
});

test("columns are found by name", () => {
  expect(parseRecording(DRIVE)).toEqual({
    t: Float64Array.of(0, 0.5, 1),
    inputs: { throttle: Float64Array.of(1, 0.25, 0), steer: Float64Array.of(0, -0.5, 0.001) },
    channels: { speed: Float64Array.of(0, 3.5, 7) },
  });
});

test.each([
  ["", /^1:1: .*the file is empty/],
  ["time,steer\n0,1", /^1:1: expected a header row that names the column t, but found "time,steer"/],
  ["t,steer\n", /^1:1: there are no rows/],
  ["t,steer,Steer\n0,1,1", /^1:9: two columns are named steer/],
  ["t (ms),steer\n0,1", /^1:1: t must be in s, but its header says "ms"/],
  ['t,note,steer\n0,"a\nb",1\n\n1,c,left', /^5:5: steer must be a number, but is "left"/],
  ["t,steer\n0,0\n0,5,1", /^3:1: this row has 3 cells.*decimal commas/],
  ["t,steer,brake\n0,0,0\n1,0", /^3:1: this row has 2 cells/],
  ["t\tsteer\n0.5\t1\n1,234\t1", /^3:1: .*one decimal mark/],
  ["t,steer\n0,0\n#DIV/0!,1", /^3:1: t must be a number, but is "#DIV/],
  ["t,steer\n1,0\n0.5,0", /^3:1: t goes back from 1 to 0.5/],
  ['t,steer,note\n0,0,"a\n1,1,b', /^2:1: a quote/],
])("%j is refused with its place", (text, expected) => {
  expect(refusal(() => parseInputs(text))).toMatch(expected);
});

test("an input with no value is neutral, and a misspelt one is pointed out", () => {
  const text = "t,throtle,brake,drive_scale,speed\n0,1,NaN,,\n1,1,,2,3";
  expect(parseRecording(text)).toMatchObject({
    inputs: { brake: Float64Array.of(0, 0), drive_scale: Float64Array.of(1, 2) },
    channels: { speed: Float64Array.of(Number.NaN, 3) },
  });
  expect(warningsOf((options) => parseInputs(text, options))).toEqual([
    "1:1: unknown column throtle; did you mean throttle?",
    expect.stringMatching(/^2:5: brake .* count as 0/),
    expect.stringMatching(/^2:9: drive_scale .* count as 1/),
  ]);
});

test("a row holds from the step that starts at round(t × rate) until the next row", () => {
  const inputAt = inputPlayer(parseInputs("t,steer\n0.14,1\n0.26,2\n0.31,3\n0.5,4"), 10);
  expect([0, 1, 2, 3, 4, 5, 99].map((step) => inputAt(step).steer)).toEqual([0, 1, 1, 3, 3, 4, 4]);
  expect(inputAt(100).drive_scale).toBe(1);
});

test("numbers read back exactly, from a file that is read in several pieces", () => {
  const values = Float64Array.from({ length: 60_000 }, (_, i) =>
    i === 0 ? -0 : Math.sin(i) * 10 ** ((i % 60) - 30),
  );
  const text = csvRow(["t", "x"]) + [...values].map((value, i) => csvRow([i, value])).join("");
  expect(text.length).toBeGreaterThan(1.5 * 2 ** 20);
  expect(Buffer.from(parseRecording(text).channels.x?.buffer ?? []).equals(Buffer.from(values.buffer))).toBe(
    true,
  );
  expect(refusal(() => parseRecording(`${text}1e9,x`))).toMatch(/^60002:5:/);
});

test("text stays text in a spreadsheet", () => {
  expect(csvRow(["=1+1\n", 'a,"b"', -1])).toBe(`"'=1+1\n","a,""b""",-1\n`);
});

test("a road with no header may stand to the right of empty columns", () => {
  expect(parseTrack(ROAD.replace(/.+\n/, "").replace(/.+/g, ",,$&"))).toEqual(parseTrack(ROAD));
});

test.each([
  ["Time (s),throttle\n0,1\n", /rename it t$/],
  ["t throttle\n0 1\n", /commas, semicolons or tabs/],
  ['"t,throttle"\n"0,1"\n', /no quotes around the row/],
])("%j is refused with what to correct", (text, advice) => {
  expect(refusal(() => parseInputs(text))).toMatch(advice);
});

test("unreadable edits warn once, and do not hide a change of track", () => {
  const messages = [];
  parseInputs("t,throttle,edits,track_hash\n0,1,what,1\n1,1,else,2\n", {
    onWarning: ({ message }) => messages.push(message),
  });
  expect(messages).toEqual([
    expect.stringMatching(/^edits should/),
    expect.stringMatching(/^track_hash changes/),
  ]);
});
