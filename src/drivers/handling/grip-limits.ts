import { AIR_DENSITY, GRAVITY } from "../../core/constants.ts";
import { clamp, hypot, square } from "../../core/math/functions.ts";
import { peakSlip, type SlipDirection } from "../../core/wheels/friction-law.ts";
import { frictionCurve } from "../../schema/wheeled/friction-curve.ts";
import type { WheeledSpec } from "../../schema/wheeled/params.ts";
import type { TireSpec } from "../../schema/wheeled/tire.ts";
import { stickOf } from "../riding.ts";
import { type AxleGroup, type AxleLayout, type PlacedAxle, preloadOf, sumOver } from "./axle-layout.ts";

/** The shares of their grip that the tires are planned to use, in a steady turn and under braking. */
export const CORNER_USE = 0.92;
const BRAKE_USE = 0.92;

/** A wheel with less than this share of its axle's mean grip is let lock, as it does little anyway. */
const LIGHT_WHEEL = 0.5;
/** A tire that is cornering has about this share of its grip left for a locked differential to use. */
const LOCKED_DIFF_SHARE = 0.65;
/** Curvature × wheelbase at a usual full lock. */
const TIGHTEST = 0.6;
/** The share of its weight that a car is taken to keep, even as it leaves the ground. */
const LIGHTEST = 0.05;

/** In a steady turn at its limit, a car drives against about this share of its side force. */
const CORNER_DRAG = 0.1;
/** The share of its grip that an axle scrubs with, at most, while its group corners. */
const MOST_SCRUB = 0.5;

export const TWO_AXLES_PITCH = [1, -1];

/** What differs between the wheeled models. */
export interface LoadTransfer {
  /** Each axle's share of lateral transfer. */
  rollShares: readonly number[];
  /** What each axle gains under braking, as a multiple of mass × deceleration × `cg_height` ÷ wheelbase. */
  pitchShares: readonly number[];
  /** Lateral transfer as a multiple of a body's that does not lean. */
  rollAmplification: number;
  /** The most sideways acceleration that is safe from rolling over, m/s². */
  rolloverThreshold: number;
  /** Whether it can roll over at all. */
  canRollOver: boolean;
  /** Room to brake before it tips, as a multiple of what lifts the rear wheels. Turning uses it up. */
  pitchOverMargin: number;
  /** How long the body takes to settle after the load on it changes, s. */
  rollSettlingTime: number;
}

const peakOf = (tire: TireSpec, direction: SlipDirection): number =>
  frictionCurve(tire, direction)(peakSlip(tire, direction));

class AxleGrip {
  readonly axle: PlacedAxle;
  readonly tire: TireSpec;
  readonly lateralPeak: number;
  readonly forwardPeak: number;
  /** Of the downforce, and of the lateral and the forward transfer. */
  readonly airShare: number;
  readonly rollShare: number;
  readonly pitchShare: number;
  /** The force that its differential passes from wheel to wheel: per kg, and for each unit of the car's drive. */
  readonly clutch: number;
  readonly ramp: number;
  readonly peakRatio: number;
  /** Its slip angle in a slow turn as a share of its peak, for each unit of curvature; m. */
  readonly scrub: number;
  /** How far it is ahead of its group's middle, m. */
  readonly lever: number;

  constructor(
    spec: WheeledSpec,
    layout: AxleLayout,
    transfer: LoadTransfer,
    group: AxleGroup,
    axle: PlacedAxle,
  ) {
    const { aero, chassis, drive } = spec;
    this.axle = axle;
    this.tire = axle.tire;
    this.lateralPeak = peakOf(this.tire, "lateral");
    this.forwardPeak = peakOf(this.tire, "forward");
    this.airShare = (group === layout.front ? aero.front_share : 1 - aero.front_share) * group.shareOf(axle);
    this.rollShare = transfer.rollShares[axle.index];
    this.pitchShare = transfer.pitchShares[axle.index];
    this.clutch = axle.driveShare > 0 ? preloadOf(drive) / (2 * chassis.mass) : 0;
    this.ramp = (drive.diff_power * axle.driveShare) / 2;
    // A Coulomb tire gives all its force at the least slip.
    const peakIn = (direction: SlipDirection): number =>
      this.tire.law === "coulomb" ? 1e-3 : peakSlip(this.tire, direction);
    this.peakRatio = peakIn("forward");
    this.scrub = layout.scrubOf(axle, group) / peakIn("lateral");
    this.lever = axle.x - group.x;
  }
}

/** What a wheeled car's tires can do in a steady turn or stop, with the load that this moves. Per kg. */
export class GripLimits {
  /** For each (m/s)², m/s². */
  readonly drag: number;
  readonly downforce: number;
  /** With what it takes to spin the wheels, kg. */
  readonly rollingMass: number;
  private readonly spec: WheeledSpec;
  private readonly layout: AxleLayout;
  private readonly front: readonly AxleGrip[];
  private readonly rear: readonly AxleGrip[];
  private readonly axles: readonly AxleGrip[];
  private readonly loadTransfer: LoadTransfer;
  /** Gravity along the slope, which may be in any direction; m/s². */
  private readonly downhill: number;
  private readonly stick: number;

  constructor(spec: WheeledSpec, layout: AxleLayout, loadTransfer: LoadTransfer, slope: number) {
    this.spec = spec;
    this.loadTransfer = loadTransfer;
    this.layout = layout;
    [this.front, this.rear] = [layout.front, layout.rear].map((group) =>
      group.axles.map((axle) => new AxleGrip(spec, layout, loadTransfer, group, axle)),
    );
    this.axles = [...this.front, ...this.rear];
    this.drag = (AIR_DENSITY * spec.aero.drag_area) / (2 * spec.chassis.mass);
    this.downforce = (AIR_DENSITY * spec.aero.downforce_area) / (2 * spec.chassis.mass);
    this.rollingMass =
      spec.chassis.mass + sumOver(layout.axles, ({ radius }) => (2 * spec.wheels.inertia) / square(radius));
    this.downhill = GRAVITY * Math.abs(slope);
    this.stick = stickOf(spec);
  }

  /** The sideways acceleration to plan for, with `load` pressing the car onto the ground; m/s². */
  cornering(speed: number, grip: number, load: number): number {
    const weight = this.weightUnder(load);
    // Use is nearly proportional to the acceleration, so rescaling finds the limit in a few rounds.
    let across = weight * grip * this.front[0].tire.grip;
    for (let round = 0; round < 5 && across > 0; round++) {
      across *= CORNER_USE / this.utilisation(speed, 0, across, grip, weight);
    }
    return this.lessSlope(Math.min(across || 0, this.loadTransfer.rolloverThreshold * (weight / GRAVITY)));
  }

  /** The deceleration to plan for while cornering at `across`, m/s². */
  braking(speed: number, across: number, grip: number, load: number): number {
    const { brakes } = this.spec;
    const weight = this.weightUnder(load);
    const heaviest = weight + Math.max(this.downforce, 0) * speed * speed;
    const grippiest =
      grip * Math.max(this.front[0].tire.grip, this.rear[0].tire.grip) * this.front[0].forwardPeak;
    let low = 0;
    let high = Math.min(
      (BRAKE_USE * brakes.max_force) / this.rollingMass,
      2 * heaviest * grippiest,
      this.pitchOverLimit(across, weight / GRAVITY),
    );
    for (let halving = 0; halving < 12; halving++) {
      const middle = (low + high) / 2;
      if (this.utilisation(speed, middle, across, grip, weight) < BRAKE_USE) low = middle;
      else high = middle;
    }
    return this.lessSlope(low + BRAKE_USE * this.drag * speed * speed);
  }

  /** What the tires carry, but for downforce. */
  private weightUnder(load: number): number {
    return Math.max(load + this.stick, LIGHTEST * GRAVITY);
  }

  /** The braking past which a turning car could tip over its outer front wheel, m/s². `loadFactor` is in g. */
  private pitchOverLimit(across: number, loadFactor: number): number {
    const { cg_height } = this.spec.chassis;
    const { wheelbase, rear } = this.layout;
    const straight =
      (GRAVITY * wheelbase * rear.weightShare) / (cg_height * this.loadTransfer.rollAmplification);
    return (
      this.loadTransfer.pitchOverMargin *
      straight *
      loadFactor *
      Math.max(1.05 - across / (loadFactor * this.loadTransfer.rolloverThreshold), 0.01)
    );
  }

  private lessSlope(acceleration: number): number {
    return Math.max(acceleration - this.downhill, acceleration / 5);
  }

  /** The share of its grip that the hardest worked tire uses. */
  private utilisation(speed: number, braking: number, across: number, grip: number, weight: number): number {
    const { layout } = this;
    const { wheelbase } = layout;
    const toFront = (braking * this.spec.chassis.cg_height) / wheelbase;
    const curvature = Math.min(across / (speed * speed) || 0, TIGHTEST / wheelbase);
    const drive = braking > 0 ? 0 : this.drag * speed * speed + CORNER_DRAG * across;
    // Locked differentials and axles that scrub resist the turn, and the front tires must make up for it.
    let [locked, scrubMoment] = [0, 0];
    for (const axle of this.axles) {
      locked += this.lockedDiffForce(axle, curvature, grip, drive) * (axle.axle.track / layout.track);
      if (axle.lever !== 0) scrubMoment -= this.scrubForce(axle, curvature, grip) * axle.lever;
    }
    const resisted = (locked * layout.track + scrubMoment) / wheelbase;
    const frontAcross = (across * layout.front.weightShare + resisted) * hypot(1, wheelbase * curvature);
    const rearAcross = across * layout.rear.weightShare;
    return (
      Math.max(
        this.groupUtilisation(this.front, speed, weight, toFront, braking, across, frontAcross),
        this.groupUtilisation(this.rear, speed, weight, toFront, braking, across, rearAcross),
      ) / grip
    );
  }

  /** The force with which an axle's inner wheel pushes and its outer wheel drags. */
  private lockedDiffForce(each: AxleGrip, curvature: number, grip: number, drive: number): number {
    const { axle, tire } = each;
    const clutch = each.clutch + each.ramp * drive;
    if (clutch === 0) return 0;
    const slip = Math.min((curvature * axle.track) / (2 * each.peakRatio), 1);
    const wheelGrip = (grip * tire.grip * each.forwardPeak * GRAVITY * axle.weightShare) / 2;
    return Math.min(clutch, LOCKED_DIFF_SHARE * wheelGrip * slip * (2 - slip));
  }

  /** The side force that an axle gives beyond its share of its group's. Near its peak a tire's curve is shallow. */
  private scrubForce({ axle, tire, scrub, lateralPeak }: AxleGrip, curvature: number, grip: number): number {
    const most = grip * tire.grip * lateralPeak * GRAVITY * axle.weightShare;
    return most * clamp(scrub * curvature, -MOST_SCRUB, MOST_SCRUB);
  }

  private groupUtilisation(
    group: readonly AxleGrip[],
    speed: number,
    weight: number,
    toFront: number,
    braking: number,
    across: number,
    sideForce: number,
  ): number {
    const { cg_height } = this.spec.chassis;
    let [sideGrip, alongUse] = [0, 0];
    for (const { axle, tire, airShare, pitchShare, rollShare, lateralPeak, forwardPeak } of group) {
      const half =
        (weight * axle.weightShare + this.downforce * speed * speed * airShare + toFront * pitchShare) / 2;
      if (half <= 0) continue;
      const transfer = (across * this.loadTransfer.rollAmplification * cg_height) / axle.track;
      const shift = Math.min(Math.abs(transfer * rollShare), half);
      const inner = this.wheelGrip(tire, half - shift);
      const both = inner + this.wheelGrip(tire, half + shift);
      const weakest = Math.max(inner, (LIGHT_WHEEL * both) / 2);
      alongUse = Math.max(alongUse, (braking * axle.brakeShare) / (2 * weakest * forwardPeak));
      sideGrip += both * lateralPeak;
    }
    return sideGrip > 0 ? hypot(sideForce / sideGrip, alongUse) : Number.MAX_VALUE;
  }

  private wheelGrip(tire: TireSpec, load: number): number {
    const wheels = 2 * this.axles.length;
    const effectiveLoad = this.spec.chassis.normal_force === "equal" ? GRAVITY / wheels : load;
    return (
      tire.grip *
      Math.max(1 - tire.load_sensitivity * ((wheels * effectiveLoad) / GRAVITY - 1), 0.05) *
      effectiveLoad
    );
  }
}
