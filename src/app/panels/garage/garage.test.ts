import { beforeEach, describe, expect, test } from "vitest";
import { LapRun } from "../../../drivers/laps.ts";
import { driverOn } from "../../../lab/cpu.ts";
import { Simulation } from "../../../runtime/simulation.ts";
import { addCar, removeCar, setBench, undo } from "../../state/store/bench.ts";
import { presetDocument } from "../../state/store/carDocument.ts";
import { setValues } from "../../state/store/carEdits.ts";
import { useNotices } from "../../state/store/notices.ts";
import { CAR_PRESETS, findCarPreset, findTrackPreset } from "../../state/store/presets.ts";
import { presetTrack, tomlTrack } from "../../state/store/tomlTrack.ts";
import { openTrack, setTrackText } from "../../state/store/trackEdits.ts";
import { useWorkbench } from "../../state/store/workbench.ts";
import { GAMES } from "./games.ts";
import { offerTrack } from "./trackOffer.ts";

const SHIPPED = GAMES.flatMap(({ cars }) => cars);
const carOf = (id) => presetDocument(findCarPreset(id));
const trackOf = (id, scale) => presetTrack(findTrackPreset(id), scale);
const uprightness = (car) => Math.cos(car.read("roll")) * Math.cos(car.read("pitch"));

test("every preset is in one group of games.ts", () => {
  expect(SHIPPED.map(({ id }) => id).sort()).toEqual(CAR_PRESETS.map(({ id }) => id).sort());
});

test.for(SHIPPED.filter(({ track }) => track !== "stunt-park"))(
  "the CPU takes $id round $track, upright, on course and without a stop",
  ({ id, track }) => {
    const { spec } = trackOf(track);
    const run = new LapRun(carOf(id).current.spec, spec, driverOn(spec), 1);
    run.driver.drifts = true;
    const troubles = new Set();
    while (!run.done) {
      run.step();
      if (run.progress.offCourse) troubles.add("off course");
      if (uprightness(run.car) < 0.8) troubles.add("tipping");
      if (run.car.time > 3 && run.car.read("forward_speed") < 1) troubles.add("stopped");
    }
    expect([run.failure, run.falls, ...troubles]).toEqual([undefined, 0]);
  },
);

// It has no course for the CPU, and says to hold the throttle.
test.for(SHIPPED.filter(({ track }) => track === "stunt-park"))(
  "$id goes round the loop",
  ({ id, track }) => {
    const car = new Simulation(carOf(id).current.spec, trackOf(track).spec);
    let overhead = false;
    while (car.time < 20 && car.read("x") < 150) {
      car.step({ throttle: 1 });
      overhead ||= uprightness(car) < -0.9 && car.read("z") > 5 && car.read("airborne") === 0;
    }
    expect(overhead).toBe(true);
    expect(car.read("x")).toBeGreaterThanOrEqual(150);
    expect(uprightness(car)).toBeGreaterThan(0.9);
  },
);

describe("the offer of a track", () => {
  const own = tomlTrack('name = "Mine"\n', "mine.toml");
  const track = () => useWorkbench.getState().track;
  const actions = () => useNotices.getState().map(({ action }) => action.label);
  const accept = () => useNotices.getState()[0].action.run();
  const pick = () => {
    const kart = carOf("rookie-kart");
    addCar(kart);
    offerTrack(kart, "club-loop");
    return kart;
  };
  beforeEach(() => {
    setBench([carOf("hot-hatch")], own);
    useNotices.setState([], true);
  });

  test.for([accept, undo])("changes nothing until it is taken, and can be taken back (%#)", (back) => {
    pick();
    expect([track(), actions()]).toEqual([own, ["Drive there"]]);
    accept();
    expect([track().spec.name, actions()]).toEqual(["Club loop", ["Back to Mine"]]);
    back();
    expect([track(), actions(), useWorkbench.getState().cars.length]).toEqual([own, [], 2]);
  });

  test("is not made on that track or an edited copy, but is on a toy-sized one", () => {
    openTrack(trackOf("club-loop"));
    pick();
    setTrackText(`${track().text}# mine\n`);
    pick();
    expect(actions()).toEqual([]);
    openTrack(trackOf("club-loop", 0.1));
    pick();
    expect(actions()).toEqual(["Drive there"]);
  });

  test("outlasts a slider, but not its car or a change of track", () => {
    for (const change of [({ id }) => removeCar(id), () => openTrack(trackOf("patchwork"))]) {
      const kart = pick();
      setValues(kart.id, { "chassis.mass": 170 });
      expect(actions()).toEqual(["Drive there"]);
      change(kart);
      expect(actions()).toEqual([]);
    }
  });
});
