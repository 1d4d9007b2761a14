import { STANDSTILL } from "../../../worker/live/pedals.ts";
import { COLUMN } from "../../../worker/live/row.ts";
import { live } from "../../state/playback/live.ts";
import type { Rows, ShownCar } from "../../state/playback/types.ts";
import { FIRST_FURTHER_AXLE } from "../../state/store/axles.ts";
import type { PlotSpec, Series } from "./plotSpec.ts";
import { type Quantity, type Signal, signalsOf } from "./quantities.ts";
import { type ShownUnit, shownUnit } from "./units.ts";

/** Mixes a hex colour with a grey, from 0 (black) to 255. */
function tint(color: string, grey: number, share: number): string {
  const channels = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  return `rgb(${channels.map((each) => Math.round(each + (grey - each) * share)).join(" ")})`;
}

/** One for each further axle. More shades of the car's colour could not be told apart. */
const FURTHER_COLORS = ["#b48cff", "#3fd0b6", "#e8d04a", "#ff7aa8", "#8fc94a", "#c9925e"];

/** Lines of one car: its colour and a pale one, then both darker. So the left wheels have the colour. */
const shadesOf = (color: string): string[] => [
  color,
  tint(color, 245, 0.9),
  tint(color, 60, 0.3),
  tint(color, 145, 0.92),
  ...FURTHER_COLORS.flatMap((further) => [further, tint(further, 245, 0.6)]),
];

/** Reads a trace from a row, in the unit shown. */
export function signalReader(signal: Signal, unit: ShownUnit): (rows: Rows, row: number) => number {
  const columns = signal.columns.map((name) => COLUMN[name]);
  const { pick } = signal;
  const factor = pick ? unit.factor : unit.factor / columns.length;
  return (rows, row) => {
    let value = rows.at(row, columns[0]);
    for (let i = 1; i < columns.length; i++) {
      const other = rows.at(row, columns[i]);
      // The car has no more wheels.
      if (pick && Number.isNaN(other)) break;
      value = pick === "least" ? Math.min(value, other) : pick ? Math.max(value, other) : value + other;
    }
    if (unit.perMass) value /= rows.at(row, COLUMN.mass);
    if (unit.perSecond) value *= rows.at(row, COLUMN.step_rate);
    return value * factor;
  };
}

function seriesOf(
  car: ShownCar,
  signal: Signal,
  unit: ShownUnit,
  look: Pick<Series, "tag" | "color">,
): Series[] {
  const readAlways = signalReader(signal, unit);
  const standstill = STANDSTILL * car.description.length;
  const readMoving = (rows: Rows, row: number): number => {
    const value = readAlways(rows, row);
    return value !== 0 && rows.at(row, COLUMN.speed) < standstill ? Number.NaN : value;
  };
  const read = signal.ofTravel ? readMoving : readAlways;
  const readForce = signalReader(signal, { ...unit, perMass: false, factor: 1 });
  const readAt = (at: "now" | "cursor", reader: typeof read): number => {
    const shown = live.car(car.id);
    const sample = at === "now" ? shown?.atPlayhead : shown?.atCursor;
    const row = shown && sample?.present ? shown.history.indexAt(sample.read("t")) : -1;
    return shown && row >= 0 ? reader(shown.history, row) : Number.NaN;
  };
  const dashed = car.description.estimates.some((channel) => signal.columns.includes(channel));
  return [true, false].map((earlier) => ({
    ...look,
    carId: car.id,
    name: [car.name, signal.name.toLowerCase(), dashed ? "estimated" : ""].filter(Boolean).join(", "),
    dashed,
    earlier,
    gather: (xAxis, out) => {
      const rows = live.car(car.id)?.[earlier ? "before" : "history"];
      if (!rows) return;
      const [first, last] = xAxis.rowsOf(rows);
      const leap = (xAxis.range[1] - xAxis.range[0]) / 2;
      let previous = Number.NaN;
      for (let row = first; row <= last; row++) {
        const x = rows.at(row, xAxis.column);
        if (Math.abs(x - previous) > leap) out.breakLine();
        out.add(x, read(rows, row));
        previous = x;
      }
    },
    head: (xAxis) => {
      const shown = live.car(car.id);
      return shown ? xAxis.headOf(shown) : Number.NaN;
    },
    value: (at) => readAt(at, read),
    force: unit.perMass ? (at) => readAt(at, readForce) : undefined,
  }));
}

/** One car shows every trace of a quantity. Several show one trace each, so that their lines can be told apart. */
export function channelSpec(quantity: Quantity, cars: readonly ShownCar[], chosen: Signal): PlotSpec {
  const scaled = cars.map(({ description, spec }) => ({ mass: description.mass, stepRate: spec.step_rate }));
  const unit = shownUnit(quantity.unit, scaled);
  const alone = cars.length === 1;
  const series = cars.flatMap((car) => {
    if (!alone) return seriesOf(car, chosen, unit, { tag: car.letter, color: car.color });
    const shades = shadesOf(car.color);
    const signals = signalsOf(quantity, cars).filter(({ summary }) => !summary);
    return signals.flatMap((signal, index) => {
      const { tag, axle = 0, columns } = signal;
      // A further axle has its colour also where its two wheels make one line.
      const shade = axle >= FIRST_FURTHER_AXLE && columns.length > 1 ? 2 * axle : index;
      return seriesOf(car, signal, unit, { tag, color: shades[shade] });
    });
  });
  const estimated = series.filter(({ dashed, earlier }) => dashed && !earlier).map(({ tag }) => tag);
  const all = 2 * estimated.length === series.length;
  const estimate = estimated.length === 0 ? "" : all ? "estimated" : `${estimated.join(", ")} estimated`;
  return {
    title: quantity.title,
    unit: unit.label,
    caption: [alone ? "" : chosen.name, estimate && `${estimate} (dashed)`].filter(Boolean).join(" · "),
    series,
    floor: quantity.floor * unit.floorScale,
    signed: quantity.signed,
  };
}
