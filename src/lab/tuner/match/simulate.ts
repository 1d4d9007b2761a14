import { cos, sin } from "../../../core/math/functions.ts";
import { Simulation } from "../../../runtime/simulation.ts";
import { INPUT_NAMES, type Input, NEUTRAL_INPUT } from "../../../schema/input.ts";
import type { CarSpec } from "../../../schema/models/index.ts";
import { jumpPlayer, shiftPlayer } from "../../../schema/press-players.ts";
import { stepsAfter } from "../../../schema/sampling.ts";
import { OPEN_GROUND, type TrackSpec } from "../../../tracks/track.ts";
import { worldOf } from "../../../tracks/world.ts";
import { mix, shareAt } from "../../series.ts";
import type { DriveScript, RecordedState } from "./script.ts";

/** The longest that an input ramp is given to arrive, s. */
const RAMP_TIME = 2;

/** The inputs for each step, asked for in rising order. */
function inputsOf({ t, inputs, interpolation }: DriveScript, rate: number): (step: number) => Input {
  const input = { ...NEUTRAL_INPUT };
  const columns = INPUT_NAMES.flatMap((name) => (inputs[name] ? [{ name, values: inputs[name] }] : []));
  const jumpAt = jumpPlayer(t, inputs.jump, rate);
  const shiftAt = shiftPlayer(t, inputs.shift, rate);
  let row = 0;
  return (step) => {
    while (row + 1 < t.length && Math.round(t[row + 1] * rate) <= step) row++;
    const share =
      interpolation === "hold" || row + 1 === t.length ? 0 : shareAt(t[row], t[row + 1], step / rate);
    for (const { name, values } of columns) {
      const holds = share === 0 || (interpolation === "linear or step" && stepsAfter(values, row));
      input[name] = holds ? values[row] : mix(values[row], values[row + 1], share);
    }
    input.jump = jumpAt(step);
    input.shift = shiftAt(step);
    return input;
  };
}

/** The recorded height, if the track has ground just under it: a game's log may count from another zero. */
function heightOn(car: Simulation, x: number, y: number, z: number | undefined): number | undefined {
  return z !== undefined && z - worldOf(car.track).heightAt(x, y, z) < car.description.length ? z : undefined;
}

/** Moves the car alone: its ramps and its clock run on. A car that is there already is not disturbed. */
function putAt(car: Simulation, state: RecordedState, speedOffset = 0, start = OPEN_GROUND.start): void {
  const now = { x: car.read("x"), y: car.read("y"), yaw: car.read("yaw"), yawRate: car.read("yaw_rate") };
  const [wasForward, wasLeft] = [car.read("vx"), car.read("vy")];
  const { x = now.x, y = now.y, yaw = now.yaw, yawRate = now.yawRate, vy = wasLeft, speed } = state;
  const along =
    speed === undefined
      ? wasForward
      : (wasForward < 0 ? -1 : 1) * Math.sqrt(Math.max(speed * speed - vy * vy, 0));
  const vx = (state.vx ?? along) + speedOffset;
  const gaps = [x - now.x, y - now.y, yaw - now.yaw, yawRate - now.yawRate, vx - wasForward, vy - wasLeft];
  if (gaps.every((gap) => Math.abs(gap) < 1e-6)) return;
  const velocity = { velocityX: vx * cos(yaw) - vy * sin(yaw), velocityY: vx * sin(yaw) + vy * cos(yaw) };
  // On a plane with shapes alone, a car is put on top, as it is at a start.
  const height = worldOf(car.track).meshes.length > 0 ? heightOn(car, x, y, state.z) : undefined;
  if (state.isReset) car.place({});
  car.vehicle.place(
    { x, y, z: height ?? start.position[2] ?? Infinity, yaw, yawRate, ...velocity },
    start.drop,
    start.roll,
  );
}

/** Drives a script, and gives each of its channels at its times. They are NaN once the simulation breaks down. */
export function simulateScript(spec: CarSpec, script: DriveScript, track?: TrackSpec): Float64Array[] {
  const { channels, times, initialStates, retunes, underWay } = script;
  const rate = spec.step_rate;
  const car = new Simulation(spec, track);
  const inputAt = inputsOf(script, rate);
  // An edit can take a channel away, as turning the gearbox off does.
  const readersNow = (): (() => number)[] =>
    channels.map((name) => (car.channels.includes(name) ? car.reader(name) : () => 0));
  const signals = channels.map(() => new Float64Array(times.length).fill(Number.NaN));
  const before = new Float64Array(channels.length);
  putAt(car, initialStates[0], script.speedOffset, underWay ? OPEN_GROUND.start : car.track.start);
  let readers = readersNow();
  if (underWay) for (let step = 0; step < RAMP_TIME * rate; step++) car.stepControls(inputAt(0));
  for (let step = 0, sample = 0, state = 1, retune = 0; sample < times.length; step++) {
    for (; retune < retunes.length && Math.round(retunes[retune].time * rate) <= step; retune++) {
      car.retune(retunes[retune].spec);
      readers = readersNow();
    }
    for (; state < initialStates.length && Math.round(initialStates[state].time * rate) <= step; state++) {
      putAt(car, initialStates[state]);
      readers = readersNow();
    }
    const isDue = (): boolean => times[sample] * rate <= step + 1;
    if (isDue())
      for (let channel = 0; channel < readers.length; channel++) before[channel] = readers[channel]();
    const input = inputAt(step);
    // A log that does not say when the lever moved is shifted as an automatic would be.
    if (!script.inputs.shift) input.shift = car.vehicle.suggestedShift();
    car.step(input);
    if (step % rate === 0 && car.failure() !== undefined) break;
    for (; sample < times.length && isDue(); sample++) {
      for (let channel = 0; channel < readers.length; channel++) {
        signals[channel][sample] = mix(before[channel], readers[channel](), times[sample] * rate - step);
      }
    }
  }
  return signals;
}
