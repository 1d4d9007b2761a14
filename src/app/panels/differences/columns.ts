import { sameValues } from "../../../formats/car/changes.ts";
import type { CarSpec } from "../../../schema/models/index.ts";
import type { CarValues } from "../../../schema/values.ts";
import { BENCH_SIZE } from "../../state/store/bench.ts";
import type { BenchCar } from "../../state/store/types.ts";

export interface Column {
  readonly id: string;
  readonly name: string;
  readonly values: CarValues;
  readonly spec: CarSpec;
  /** Missing for the baseline. */
  readonly car?: BenchCar;
}

/** The cars on the bench, after the edited car's baseline if that differs from it and there is room. */
export function columnsOf(cars: readonly BenchCar[], edited: BenchCar): Column[] {
  const columns = cars.map((car): Column => {
    const { values, spec } = car.onBaseline ? car.document.current : car;
    return { id: car.id, name: car.name, values, spec, car };
  });
  if (cars.length === BENCH_SIZE) return columns;
  const { values, spec } = edited.document.baseline;
  const unnamed = (stated: CarValues): CarValues => ({ ...stated, name: "" });
  if (columns.some((column) => sameValues(unnamed(column.values), unnamed(values)))) return columns;
  const name = cars.length > 1 ? `${edited.letter}'s baseline` : "Baseline";
  return [{ id: `${edited.id} baseline`, name, values, spec }, ...columns];
}
