// @vitest-environment happy-dom
import { Tooltip } from "radix-ui";
import { act, createElement } from "react";
import { createRoot, type Root } from "react-dom/client";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { MODELS } from "../../../schema/models/index.ts";
import { modelOf } from "../../../schema/spec.ts";
import { addCar, setBench, undo } from "../../state/store/bench.ts";
import { carDocument, presetDocument } from "../../state/store/carDocument.ts";
import { setCarText, setValues } from "../../state/store/carEdits.ts";
import { selectCar, swapBaseline } from "../../state/store/choices.ts";
import { useDocuments } from "../../state/store/documents.ts";
import { revealSlider, usePanels } from "../../state/store/panels.ts";
import { CAR_PRESETS } from "../../state/store/presets.ts";
import { editedCar, useWorkbench } from "../../state/store/workbench.ts";
import { firstRows, sectionsOf } from "./rows.ts";
import { Slider } from "./Slider.tsx";
import { SliderPanel } from "./SliderPanel.tsx";

// Counts each slider's renders.
vi.mock("./Slider.tsx", { spy: true });
vi.stubGlobal("IS_REACT_ACT_ENVIRONMENT", true);

const CAR = 'model = "tire"\n\n[tire.front]\ngrip = 1.0\n\n[tire.rear]\ngrip = 1.0\n';

let root: Root;
beforeEach(() => {
  root = createRoot(document.body.appendChild(document.createElement("div")));
});
afterEach(() => {
  act(() => root.unmount());
  usePanels.setState({ revealed: undefined });
});

function open(car = carDocument(CAR, "car.toml")) {
  act(() => {
    setBench([car], useDocuments.getState().track);
    root.render(createElement(Tooltip.Provider, null, createElement(SliderPanel)));
  });
  useDocuments.temporal.getState().clear();
}

const all = (selector) => [...document.querySelectorAll(selector)];
const rowKeys = () => all(".param[data-key]").map((row) => row.dataset.key);
const part = (key, selector) => document.querySelector(`[data-key="${key}"] ${selector}`);
const shown = (key) => all(`[data-key="${key}"] [type="text"]`).map((field) => Number(field.value));
const title = (name) => all(".fold-title").find((button) => button.textContent.startsWith(name));
const text = () => editedCar().document.current.text;
const undoSteps = () => useDocuments.temporal.getState().pastStates.length;
const click = (element) => act(() => element.click());
const fire = (element, type) => act(() => void element.dispatchEvent(new Event(type, { bubbles: true })));

function enter(input, value) {
  // React notes what is assigned to an input's own `value`, and would then see no change.
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(input, String(value));
  fire(input, "input");
}

const move = (key, position) => enter(part(key, '[type="range"]'), position);

function release(key) {
  for (const event of ["pointerup", "change", "focusout"]) fire(part(key, '[type="range"]'), event);
}

function type(key, typed) {
  enter(part(key, '[type="text"]'), typed);
  fire(part(key, '[type="text"]'), "focusout");
}

test("a drag changes the car once a move, and its text once, on release", () => {
  open();
  const driven = [];
  const stop = useWorkbench.subscribe(() => driven.push(editedCar().spec.tire.rear.grip));
  for (const grip of [1.1, 1.3, 1.2]) move("grip", grip);
  stop();
  expect(driven).toEqual([1.1, 1.3, 1.2]);
  expect(text()).toBe(CAR);
  release("grip");
  expect(text()).toBe(CAR.replaceAll("1.0", "1.2"));
  expect([undoSteps(), useWorkbench.getState().dragging]).toEqual([1, false]);
});

test("a feel slider moves its keys' rows, and renders no others", () => {
  open();
  click(title("Front tire"));
  vi.mocked(Slider).mockClear();
  move("grip", 1.4);
  expect(shown("tire.front.grip")).toEqual([1.4]);
  expect(title("Rear tire").textContent).toBe("Rear tire1 changed");
  const rendered = new Set(vi.mocked(Slider).mock.calls.map(([{ label }]) => label));
  expect(rendered).toEqual(new Set(["Grip", "Front grip"]));
});

test("undo, new text and the baseline show in the rows, and are no edits", () => {
  open();
  move("grip", 1.5);
  release("grip");
  act(swapBaseline);
  expect([shown("grip"), editedCar().onBaseline]).toEqual([[1], true]);
  act(swapBaseline);
  expect(shown("grip")).toEqual([1.5]);
  // Grip shows these rounded, so an echo would change them.
  const typed = CAR.replaceAll("1.0", "0.876543");
  act(() => setCarText(editedCar().id, typed));
  release("grip");
  expect([shown("grip"), text(), undoSteps()]).toEqual([[0.877], typed, 2]);
  act(undo);
  expect([shown("grip"), undoSteps()]).toEqual([[1.5], 1]);
});

test("a change from elsewhere does not join a drag", () => {
  open();
  move("drive.front_share", 0.5);
  act(swapBaseline);
  expect(editedCar().onBaseline).toBe(true);
  act(() => setValues(editedCar().id, { "tire.rear.grip": 0.876543 }));
  release("drive.front_share");
  expect(editedCar().values).toMatchObject({ "drive.front_share": 0.5, "tire.rear.grip": 0.876543 });
});

test("a drag that is held when another car is chosen ends on its own car", () => {
  open();
  const { id } = editedCar();
  act(() => addCar(carDocument(CAR, "other.toml")));
  move("grip", 2);
  act(() => selectCar(id));
  const texts = useWorkbench.getState().cars.map(({ document }) => document.current.text);
  expect(texts).toEqual([CAR, CAR.replaceAll("1.0", "2.0")]);
  expect([shown("grip"), useWorkbench.getState().dragging]).toEqual([[1], false]);
});

test("a drag ends when its folder shuts", () => {
  open();
  click(title("Front tire"));
  move("tire.front.grip", 2);
  click(title("Front tire"));
  expect(text()).toBe(CAR.replace("1.0", "2.0"));
});

test("a typed value goes to the text, even the one on show, and a reset takes it out", () => {
  open();
  const [height] = shown("chassis.cg_height");
  type("chassis.cg_height", `${height} m`);
  expect(editedCar().values["chassis.cg_height"]).toBe(height);
  type("chassis.cg_height", 0.9);
  click(part("chassis.cg_height", ".param-reset"));
  expect([shown("chassis.cg_height"), undoSteps()]).toEqual([[height], 3]);
  expect(editedCar().values["chassis.cg_height"]).toBeUndefined();
});

test("a value that the car refuses is not left on show", () => {
  const heavy = 'model = "suspension"\n[chassis]\nmass = 1e7\n';
  open(carDocument(heavy, "car.toml"));
  const frequency = shown("ride_frequency");
  // Within the feel slider's own limits, but it would take the springs past theirs.
  type("ride_frequency", 50);
  expect(part("ride_frequency", '[role="alert"]').textContent).toMatch(/^suspension.front.\w+ must be/);
  expect([shown("ride_frequency"), text()]).toEqual([frequency, heavy]);
});

test("an inactive row says why, and shows the car's value under a thumb that follows the hand", () => {
  open(carDocument('model = "suspension"\n', "car.toml"));
  type("anti_roll", 0);
  expect(part("roll_balance", "small").textContent).toBe("This car has no anti-roll bars.");
  move("roll_balance", 0.8);
  expect([shown("roll_balance"), part("roll_balance", '[type="range"]').value]).toEqual([[0.5], "0.8"]);
});

test("a flag and a choice are each one edit", () => {
  open();
  click(title("Assists"));
  click(title("Front tire"));
  click(part("assists.abs", "input"));
  click(part("tire.front.law", '[role="radio"][aria-checked="false"]'));
  expect(part("assists.abs", "input").checked).toBe(editedCar().values["assists.abs"]);
  expect(part("tire.front.law", '[aria-checked="true"]').textContent).toBe(
    editedCar().values["tire.front.law"],
  );
  expect(undoSteps()).toBe(2);
});

test.each(MODELS)(
  "the folders of $name hold no rows while shut, and their own in order when open",
  ({ name }) => {
    const model = modelOf({ model: name });
    open(carDocument(`model = "${name}"`, "car.toml"));
    const keys = firstRows(model).map(({ key }) => key);
    for (const section of sectionsOf(model)) {
      expect(rowKeys()).toEqual(keys);
      click(title(section.title));
      keys.push(...section.rows.map(({ key }) => key));
    }
    expect(rowKeys()).toEqual(keys);
  },
);

test("showing a car, and leaving it, changes nothing in it", () => {
  for (const preset of CAR_PRESETS) {
    open(presetDocument(preset));
    expect([text(), useWorkbench.getState().dragging]).toEqual([preset.text, false]);
  }
});

test("a found row edits the car, and pointing a row out ends the search and opens its folder", () => {
  open();
  enter(document.querySelector('[type="search"]'), "drive.power_kw");
  const found = all('[data-key="drive.power_kw"] [type="text"]')[1];
  enter(found, "123 kW");
  fire(found, "focusout");
  expect(shown("drive.power_kw")).toEqual([123, 123]);
  act(() => usePanels.setState({ revealed: { key: "surfaces.ice" } }));
  expect(title("Surface grip").getAttribute("aria-expanded")).toBe("true");
  expect(document.querySelector('[data-revealed="true"]').closest("[hidden]")).toBeNull();
});

test("a row that is pointed out twice running is scrolled to twice", () => {
  open();
  const row = all('[data-key="drive.power_kw"]')[0];
  let scrolls = 0;
  row.scrollIntoView = () => scrolls++;
  act(() => revealSlider("drive.power_kw"));
  act(() => revealSlider("drive.power_kw"));
  expect(scrolls).toBe(2);
});

const SPRUNG = 'model = "suspension"\n';
const button = (label) => document.querySelector(`[aria-label="${label}"]`);
const addAxle = () => click(document.querySelector(".fold-action"));

test("a rear size shows the front's until it has its own, and its slider starts at a real size", () => {
  open();
  click(title("Wheels"));
  type("wheels.radius", 0.4);
  expect(shown("wheels.rear_radius")).toEqual([0.4]);
  expect(title("Wheels").textContent).toBe("Wheels1 changed");
  move("wheels.rear_radius", part("wheels.rear_radius", '[type="range"]').min);
  release("wheels.rear_radius");
  expect(editedCar().values["wheels.rear_radius"]).toBe(0.1);
  type("wheels.rear_radius", 0);
  expect([shown("wheels.rear_radius"), part("wheels.rear_radius", ".param-follows").textContent]).toEqual([
    [0.4],
    "as the front",
  ]);
});

test("linked alignment gives both axles a value", () => {
  open();
  click(title("Front alignment"));
  click(button("Link front and rear"));
  type("alignment.front.toe", 0.5);
  click(button("Link front and rear"));
  expect(editedCar().spec.alignment.rear.toe).toBe(0.5);
});

test("axles are added, tuned and removed in one undo step each, and keep their comments", () => {
  open(carDocument(SPRUNG, "car.toml"));
  addAxle();
  addAxle();
  type("axle[2].steer", 0.5);
  expect([editedCar().spec.axle.map(({ steer }) => steer), undoSteps()]).toEqual([[0, 0.5], 3]);
  const [first, second] = editedCar().spec.axle.map(({ position }) => position);
  expect(Math.abs(first - second)).toBeGreaterThan(2 * editedCar().spec.wheels.radius);
  act(() => setCarText(editedCar().id, text().replace("steer = 0.5", "steer = 0.5 # helps")));
  click(button("Remove axle 3"));
  expect([shown("axle[1].steer"), title("Axle 4"), undoSteps()]).toEqual([[0.5], undefined, 5]);
  expect(text()).toContain("steer = 0.5 # helps");
  click(button("Remove axle 3"));
  expect(text()).toBe(`${SPRUNG}\n# helps\n`);
  act(undo);
  expect(editedCar().spec.axle).toMatchObject([{ position: second, steer: 0.5 }]);
});

test("the body grows only when it has no room for a new axle, and shrinks again on undo", () => {
  open(carDocument(SPRUNG, "car.toml"));
  const lengths = [editedCar().spec.chassis.length];
  for (let added = 0; added < 6; added++) {
    addAxle();
    const { chassis, wheels, axle } = editedCar().spec;
    const span = chassis.wheelbase - Math.min(0, ...axle.map(({ position }) => position));
    expect(chassis.length).toBeGreaterThan(span + 2 * wheels.radius);
    lengths.push(chassis.length);
  }
  expect([lengths[1], undoSteps()]).toEqual([lengths[0], 6]);
  act(undo);
  expect(editedCar().spec.chassis.length).toBe(lengths[5]);
});

test("a new axle's key follows the rear, resets to it, and stays on show while the baseline drives", () => {
  open(carDocument(SPRUNG, "car.toml"));
  addAxle();
  click(title("Axle 3 tire"));
  type("grip", 1.3);
  expect(shown("axle[1].tire.grip")).toEqual([editedCar().spec.tire.rear.grip]);
  type("axle[1].tire.grip", 0.7);
  act(swapBaseline);
  expect([shown("axle[1].tire.grip"), part("axle[1].tire.grip", "small").textContent]).toEqual([
    [0.7],
    "The baseline has no such axle.",
  ]);
  act(swapBaseline);
  click(part("axle[1].tire.grip", ".param-reset"));
  expect(text()).not.toContain("axle.tire");
});
