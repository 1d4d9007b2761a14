import { DEGREE } from "../core/constants.ts";
import { hypot } from "../core/math/functions.ts";
import type { StateArchive } from "../core/state.ts";
import type { Simulation } from "../runtime/simulation.ts";
import { archiveFields } from "../runtime/state.ts";
import type { Input } from "../schema/input.ts";
import type { WaypointSpec } from "../tracks/track.ts";
import type { Course, DriverKind } from "./course.ts";
import { isInLoop } from "./flying.ts";
import type { Handling } from "./handling/handling.ts";
import { homeOn, pointsAt, speedToTurn } from "./homing.ts";
import { LegState } from "./leg-state.ts";
import type { Path } from "./path.ts";
import { PathFollower } from "./path-follower.ts";
import { crawlSpeed, type DriftPolicy, type Plan, planLine } from "./plan.ts";
import { PlanFollower } from "./plan-follower.ts";
import type { Progress } from "./progress.ts";
import { Recovery } from "./recovery.ts";

/** A car is off its line when it heads this far wrong, or is a waypoint's radius from the line. */
const MAX_HEADING_ERROR = 50 * DEGREE;
/** Getting back takes this many times its distance from the line plus its turning radius. */
const REJOIN = 4;

const stationsBetween = (path: Path, from: number, to: number): number => path.shift(to, -from);

/** The CPU at the wheel. It follows a planned line, and gets back to it from anywhere. */
export class Driver {
  kind: DriverKind;
  /** Whether it may drift. */
  drifts = true;
  private readonly car: Simulation;
  private readonly progress: Progress;
  private readonly follower: PathFollower;
  private readonly planFollower: PlanFollower;
  private readonly recovery = new Recovery();
  private readonly leg = new LegState();
  private plan: Plan | undefined;
  private plannedFor: { handling: Handling; course: Course; kind: DriverKind; drifts: boolean } | undefined;

  constructor(car: Simulation, progress: Progress, kind: DriverKind) {
    this.car = car;
    this.progress = progress;
    this.kind = kind;
    this.follower = new PathFollower(car);
    this.planFollower = new PlanFollower(this.follower);
    this.takeOver();
  }

  /** Call when it gets the wheel back from someone else. */
  takeOver(): void {
    this.follower.readSensors();
    this.recovery.restart(this.car, this.follower);
    this.recovery.turningRound = 0;
    this.leg.number = -1;
  }

  /** For the coming step. The object is reused. */
  input(): Required<Input> {
    const { follower, progress, recovery } = this;
    follower.readSensors();
    this.replan();
    if (isInLoop(follower.sensors)) {
      recovery.restart(this.car, follower);
      return follower.flatOut();
    }
    this.planFollower.acceleration = 0;
    follower.demand.mayTapDrift = this.drifts && this.kind === "racing";
    const { waypoints } = progress.course;
    let speed = 0;
    if (waypoints) speed = this.driveToWaypoint(waypoints);
    else if (this.plan) {
      follower.cursor.station = progress.location.station;
      speed = this.planFollower.followPlan(this.plan);
      if (progress.finished) return this.planFollower.pullUp();
      if (recovery.turnRound(this.car, follower, progress.location))
        speed = follower.envelope().cornerSpeed(follower.demand.curvature);
    }
    if (!recovery.update(this.car, follower)) return follower.control(speed, this.planFollower.acceleration);
    return this.planFollower.backUp(recovery.side);
  }

  archive(state: StateArchive): void {
    archiveFields(state, this.follower.cursor, "station");
    this.leg.archive(state);
    this.recovery.archive(state);
  }

  private replan(): void {
    const { follower, kind, drifts, plannedFor: old } = this;
    const { handling } = follower;
    const { course } = this.progress;
    if (old?.handling === handling && old.course === course && old.kind === kind && old.drifts === drifts)
      return;
    this.plannedFor = { handling, course, kind, drifts };
    const line = course.line(kind, {
      width: this.car.description.width,
      turnRadius: handling.turnRadius,
      rides: follower.sensors.readsGround,
    });
    const scripted = kind === "waypoints" && course.waypoints;
    const policy: DriftPolicy = drifts ? (scripted ? "scripted" : "faster") : "none";
    this.plan = line && planLine(line, follower, policy);
  }

  /** Steers for the current waypoint, and gives the speed to be at. */
  private driveToWaypoint(waypoints: readonly WaypointSpec[]): number {
    const { follower, progress, plan, leg } = this;
    const index = progress.waypoint;
    const aim = waypoints[index];
    const number = progress.lap * waypoints.length + index;
    const next = waypoints[(index + 1) % waypoints.length];
    const yaw = follower.sensors.heading.radians;
    if (number !== leg.number) leg.begin(number, yaw);
    if (aim.drift && pointsAt(follower, aim) && pointsAt(follower, next)) leg.linedUp = 1;
    if (leg.fullTurns(yaw) > 1) Object.assign(leg, { homing: 1, linedUp: 1 });
    const scripted = this.kind === "waypoints" && this.drifts && aim.drift;
    const drift = scripted && leg.linedUp === 0;
    if (plan && leg.homing === 0 && !(scripted && follower.handling.drift?.aimed)) {
      const speed = this.followLeg(plan, index);
      if (this.kind === "waypoints") follower.demand.drift = drift;
      if (leg.homing === 0) return speed;
    }
    this.planFollower.acceleration = 0;
    follower.demand.drift = drift;
    const planned = plan
      ? Math.sqrt(plan.speedSquared[plan.gates[index].entry])
      : (aim.speed ?? 4 * crawlSpeed(follower));
    const arrival = Math.min(planned, speedToTurn(follower, aim, next));
    return homeOn(follower, leg, aim, Math.max(arrival, crawlSpeed(follower)));
  }

  /** Follows the line to a waypoint, and gives it up if the car has missed or cannot get back in time. */
  private followLeg(plan: Plan, index: number): number {
    const { follower } = this;
    const { cursor } = follower;
    const { path, gates } = plan;
    const first = path.shift(gates[(index || gates.length) - 1].entry, -2);
    const span = stationsBetween(path, first, gates[index].apex);
    const onLeg = (): boolean =>
      cursor.station < path.count && stationsBetween(path, first, cursor.station) <= span;
    if (!onLeg()) cursor.station = path.nearest(follower.sensors, first, span + 1);
    const speed = this.planFollower.followPlan(plan);
    const { position, radius } = gates[index].waypoint;
    const aside = Math.abs(follower.crossTrackError);
    const room = hypot(position[0] - follower.sensors.x, position[1] - follower.sensors.y);
    const offLine = Math.abs(follower.headingError) > MAX_HEADING_ERROR || aside > radius;
    if (!onLeg() || (offLine && room < REJOIN * (aside + follower.handling.turnRadius))) this.leg.homing = 1;
    return speed;
  }
}
