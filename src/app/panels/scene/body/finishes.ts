import { Color } from "three";

/** What a part of a car is made of. The numbers run from 0 to 1. */
export interface Finish {
  readonly color: Color;
  /** How much of the sky and the sun it mirrors. */
  readonly gloss: number;
  /** The light of its own that it always gives, and what it adds while the car brakes. */
  readonly glow: number;
  readonly brakeGlow: number;
}

const finish = (color: string, gloss = 0, glow = 0, brakeGlow = 0): Finish => ({
  color: new Color(color),
  gloss,
  glow,
  brakeGlow,
});

export const paintOf = (color: string): Finish => finish(color, 0.6);

/** The parts that are the same whatever the car's paint. */
export const FINISH = {
  underside: finish("#0b0c0e"),
  trim: finish("#1d2025", 0.15),
  glass: finish("#101923", 1),
  metal: finish("#c3cad4", 0.6),
  darkMetal: finish("#4a4f58", 0.3),
  stripe: paintOf("#f1f4f8"),
  headlamp: finish("#f4f8ff", 0.6, 0.5),
  tailLamp: finish("#a80d14", 0.4, 0.25, 1),
  rubber: finish("#1b1c1f"),
  sidewall: finish("#292b30", 0.05),
};
