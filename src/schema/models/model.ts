import type { CommonSpec } from "../common.ts";
import type { CarDescription } from "../description.ts";
import type { NumberParam, ParamReader, ParamTable } from "../param.ts";
import type { CarJson, CarValues } from "../values.ts";

/** Something to tell the user about a combination of values. An error refuses the car. */
export interface Finding {
  /** A warning is a likely mistake; a note is worth knowing and no fault of the file. */
  severity: "error" | "warning" | "note";
  key: string;
  message: string;
}

/** `rest` is the message after the key, which starts it. */
export const finding = (severity: Finding["severity"], key: string, rest: string): Finding => ({
  severity,
  key,
  message: `${key} ${rest}`,
});

/** A slider that is no key itself: it moves the keys behind something that a designer feels. */
export interface FeelSlider extends Omit<NumberParam, "default"> {
  read(car: ParamReader): number;
  /** The keys' new values. */
  write(car: ParamReader, value: number): Record<string, number>;
}

/** A model as files and sliders see it. Its step is in `core/models`, and its CPU handling in `drivers`. */
export interface Model<Spec extends CommonSpec = CommonSpec> {
  readonly name: Spec["model"];
  readonly label: string;
  /** The games that it suits. */
  readonly summary: string;
  /** Every key of its files but `format`, `name`, `model` and `[targets]`. */
  readonly params: ParamTable;
  readonly feel: Readonly<Record<string, FeelSlider>>;
  /** The keys and feel sliders that matter first. */
  readonly firstSliders: readonly string[];
  /** A file with this table and no `model` is of this model. */
  readonly impliedByTable?: string;
  /** Tables that every car has, but which do nothing on this model, so no slider or new file shows them. */
  readonly unusedTables?: readonly string[];
  /** Lists of tables, which a spec has even when they are empty. */
  readonly lists?: readonly string[];
  /** For a model whose keys depend on a car's values: the model with just that car's keys. */
  variantOf?(car: CarValues | CarJson): Model<Spec>;
  check(spec: Spec): Finding[];
  describe(spec: Spec): CarDescription;
}
