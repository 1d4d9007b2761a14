import type { TireSpec } from "../../schema/wheeled/tire.ts";
import { atan, clamp, tan } from "../math/functions.ts";
import type { int } from "../math/int.ts";
import { frictionAt, peakSlip, type SlipDirection } from "./friction-law.ts";

/** Intervals in each of a tire's tables. Interpolating them is within 0.2% of the law's peak. */
export const TIRE_SAMPLES: int = 64;
/** A tire never loses quite all its grip, which keeps the solver's divisions finite. */
const LEAST_FORCE = 1e-6;

/** The law's force at a slip given as slip speed over rolling speed. */
function forceAt(spec: TireSpec, direction: SlipDirection, slip: number): number {
  return frictionAt(spec, direction, direction === "lateral" ? atan(slip) : slip);
}

/**
 * A friction law, sampled so that a step costs the same under every law and needs no trigonometry.
 * ρ is the slip as a multiple of the peak's. Each table holds pairs: along the wheel, then across it.
 */
export class Tire {
  /** μ, and the share of it lost for each further nominal load. */
  grip = 0;
  loadSensitivity = 0;
  /** Side force per load per radian of lean, and 1 ÷ the relaxation length; and whether either acts. */
  camberStiffness = 0;
  inverseRelaxation = 0;
  flexes = false;
  /** Slip speed over rolling speed at the peak, along the wheel and across it. */
  peakX = 0;
  peakY = 0;
  inversePeakX = 0;
  inversePeakY = 0;
  /** Force at the peak, as a multiple of μ × load. */
  peakForceX = 0;
  peakForceY = 0;
  /** Up to the peak, by ρ: slip per unit of force. */
  readonly compliance = new Float64Array(2 * TIRE_SAMPLES + 4);
  /** Past the peak, by 1 ÷ ρ: the force. */
  readonly slidingForce = new Float64Array(2 * TIRE_SAMPLES + 4);

  /** Once, before any car has it. */
  configure(spec: TireSpec): void {
    this.grip = spec.grip;
    this.loadSensitivity = spec.load_sensitivity;
    this.camberStiffness = spec.camber_stiffness;
    this.inverseRelaxation = spec.relaxation_length > 0 ? 1 / spec.relaxation_length : Infinity;
    this.flexes = spec.camber_stiffness + spec.relaxation_length > 0;
    this.peakX = this.sample(spec, "forward");
    this.peakY = this.sample(spec, "lateral");
    this.inversePeakX = 1 / this.peakX;
    this.inversePeakY = 1 / this.peakY;
    this.peakForceX = this.slidingForce[2 * TIRE_SAMPLES];
    this.peakForceY = this.slidingForce[2 * TIRE_SAMPLES + 1];
  }

  /** Fills one direction of both tables, and returns its peak. */
  private sample(spec: TireSpec, direction: SlipDirection): number {
    const lateral = direction === "lateral";
    const peak = lateral ? tan(peakSlip(spec, direction)) : peakSlip(spec, direction);
    for (let i: int = 0; i <= TIRE_SAMPLES + 1; i++) {
      const share = clamp(i / TIRE_SAMPLES, 1e-7, 1);
      const at: int = lateral ? 2 * i + 1 : 2 * i;
      const slip = share * peak;
      this.compliance[at] = spec.law === "coulomb" ? 0 : slip / forceAt(spec, direction, slip);
      this.slidingForce[at] = Math.max(forceAt(spec, direction, (1 / share) * peak), LEAST_FORCE);
    }
    return peak;
  }
}
