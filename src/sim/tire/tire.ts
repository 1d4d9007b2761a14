import { atan, clamp, tan } from "../math/functions.ts";
import { frictionCurve, peakSlip, type SlipDirection } from "./law.ts";
import type { TireSpec } from "./params.ts";

/** Intervals in each of a tire's tables. Interpolating them is within 0.2% of the law's peak. */
export const SAMPLES = 64;
/** A tire never loses quite all its grip, which keeps the solver's divisions finite. */
const LEAST_FORCE = 1e-6;

/**
 * A friction law, sampled so that a step costs the same under every law and needs no trigonometry.
 * ρ is the slip as a multiple of the peak's. Each table holds pairs: along the wheel, then across it.
 */
export class Tire {
  /** Slip speed over rolling speed at the peak, along the wheel and across it. */
  peakX = 0;
  peakY = 0;
  inversePeakX = 0;
  inversePeakY = 0;
  /** Force at the peak, as a multiple of μ × load. */
  strengthX = 0;
  strengthY = 0;
  /** Up to the peak, by ρ: slip per unit of force. */
  readonly compliance = new Float64Array(2 * SAMPLES + 4);
  /** Past the peak, by 1 ÷ ρ: the force. */
  readonly tail = new Float64Array(2 * SAMPLES + 4);
  private sampled = "";

  configure(spec: TireSpec): void {
    const law = JSON.stringify({ ...spec, grip: 0, load_sensitivity: 0 });
    if (law === this.sampled) return;
    this.sampled = law;
    this.peakX = this.sample(spec, "forward");
    this.peakY = this.sample(spec, "lateral");
    this.inversePeakX = 1 / this.peakX;
    this.inversePeakY = 1 / this.peakY;
    this.strengthX = this.tail[2 * SAMPLES];
    this.strengthY = this.tail[2 * SAMPLES + 1];
  }

  private sample(spec: TireSpec, direction: SlipDirection): number {
    const lateral = direction === "lateral";
    const curve = frictionCurve(spec, direction);
    const peak = lateral ? tan(peakSlip(spec, direction)) : peakSlip(spec, direction);
    const forceAt = (rho: number): number => curve(lateral ? atan(rho * peak) : rho * peak);
    for (let i = 0; i <= SAMPLES + 1; i++) {
      const share = clamp(i / SAMPLES, 1e-7, 1);
      const at = 2 * i + (lateral ? 1 : 0);
      this.compliance[at] = spec.law === "coulomb" ? 0 : (share * peak) / forceAt(share);
      this.tail[at] = Math.max(forceAt(1 / share), LEAST_FORCE);
    }
    return peak;
  }
}
