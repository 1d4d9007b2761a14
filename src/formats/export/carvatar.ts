import type { CarSpec } from "../../sim/models/index.ts";
import { valuesOf } from "../../sim/spec.ts";
import { editCar } from "../car/edit.ts";
import type { Exported } from "./index.ts";
import { keysInUse } from "./lost.ts";

const READ_BY_THE_GAME = /^car(params|body)\./;
const GAME_STEP_RATE = 30;

/** The user's own text, with every key that the game's loader needs stated, and as a float. */
export function toCarvatar(spec: CarSpec, text: string): Exported {
  const needed = Object.entries(valuesOf(spec)).filter(([key]) => READ_BY_THE_GAME.test(key));
  const warnings = keysInUse(spec, /./)
    .filter((key) => !READ_BY_THE_GAME.test(key))
    .map((key) =>
      key === "step_rate"
        ? `Carvatar ignores step_rate and steps at ${GAME_STEP_RATE} Hz, so the car will turn differently there`
        : `Carvatar ignores ${key}`,
    );
  return { text: editCar(text, Object.fromEntries(needed)), extension: "toml", warnings };
}
