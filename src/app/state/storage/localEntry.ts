import * as v from "valibot";
import { tryStorage } from "./trouble.ts";

interface LocalEntry<Value> {
  /** Undefined if it is missing, damaged or of another format, or if storage is blocked. */
  read(): Value | undefined;
  /** Does nothing if storage is blocked or full. */
  write(value: Value): void;
}

const Versioned = v.pipe(v.string(), v.parseJson(), v.looseObject({ format: v.literal(1) }));

/** A setting in `localStorage`, as JSON with `format: 1`. It is not the user's work, so no failure is reported. */
export const localEntry = <Value extends object>(
  key: string,
  fields: v.GenericSchema<unknown, Value>,
): LocalEntry<Value> => ({
  read: () => tryStorage(() => v.parse(fields, v.parse(Versioned, localStorage.getItem(key))), undefined),
  write: (value) =>
    tryStorage(() => localStorage.setItem(key, JSON.stringify({ format: 1, ...value })), undefined),
});
