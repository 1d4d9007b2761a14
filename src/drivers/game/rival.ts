import { DEGREE } from "../../core/constants.ts";
import { clamp } from "../../core/math/functions.ts";
import type { StateArchive } from "../../core/state.ts";
import { archiveFields } from "../../runtime/state.ts";
import type { Input } from "../../schema/input.ts";
import { isInLoop } from "../flying.ts";
import { turnBetween } from "../path.ts";
import { PathFollower } from "../path-follower.ts";
import { crawlSpeed } from "../plan.ts";
import { PlanFollower } from "../plan-follower.ts";
import { Recovery } from "../recovery.ts";
import { type Barriers, ClearStations } from "./barriers.ts";
import { creepSpeed, type Footprint, footprintOf, roomBefore } from "./footprint.ts";
import { swerveOf } from "./forecast.ts";
import type { GameCar, RunningParts } from "./game-car.ts";
import type { Lanes } from "./lanes.ts";
import { Neighbour } from "./neighbour.ts";
import { Obstacles } from "./obstacles.ts";
import type { Odometer } from "./odometer.ts";
import { ALONG, Traffic } from "./traffic.ts";

/** The share of its planned speeds that a driver with no skill keeps to. */
const SLOWEST_PACE = 0.55;
/** While it makes room it slows by the skill that it lacks, up to this share. */
const MOST_LIFT = 0.08;
/** With less skill than this, a kart is too slow for the drifts that it would plan. */
const DRIFT_SKILL = 0.9;
/** It looks at the traffic this often, s. */
const LOOK_INTERVAL = 0.06;
/** A longer time between two looks counts as this, s. */
const LONGEST_LOOK = 0.25;
/** It sees the barriers that it would reach within this time, s. */
const SIGHT = 4;
/** It waits this long for a parked car to move before it backs away, s. */
const PATIENCE = 1.5;
/** How far it may reverse, as multiples of the usual distance: after several tries, and to get round an obstacle. */
const REACH = { tries: 4, obstructed: 8 };
/** In creeping speeds. */
const BACKING_SPEED = 1.4;
/** In reverse it is on full lock when it is this far out of line. */
const BACKING_ANGLE = 10 * DEGREE;

/** It steers as hard as it needs to when it would reach the edge within this time, s. */
const EDGE_TIME = 0.8;

export function footprintsOf(cars: readonly RunningParts[]): Footprint[] {
  return cars.map((car) => {
    car.read("t");
    return footprintOf(car.vehicle);
  });
}

/** How far a car can go straight on before it touches another, m. */
const roomAmong = (own: Footprint, others: readonly RunningParts[]): number =>
  Math.min(...footprintsOf(others).map((other) => roomBefore(own, other)));

/** What a driver has measured of the game's level. */
export interface Survey {
  lanes: Lanes;
  barriers: Barriers;
}

/** What a rival remembers from step to step. Times are by its car's `time`, s. */
export class RivalState {
  readonly recovery = new Recovery();
  readonly traffic = new Traffic();
  readonly obstacles = new Obstacles();
  readonly clear: ClearStations;
  lookedAt = -Infinity;
  /** When a parked car last did not hold it up. */
  freeAt = 0;
  /** The odometer's count at the last step. */
  jumps = -1;

  /** It takes the number of the road's stations. */
  constructor(stations: number) {
    this.clear = new ClearStations(stations);
  }

  archive(state: StateArchive): void {
    this.recovery.archive(state);
    this.traffic.archive(state);
    this.obstacles.archive(state);
    this.clear.archive(state);
    archiveFields(state, this, "lookedAt", "freeAt", "jumps");
  }
}

/** The racing driver among other cars. */
export class Rival {
  private readonly car: GameCar;
  private readonly odometer: Odometer;
  private readonly lanes: Lanes;
  private readonly barriers: Barriers;
  private readonly state: RivalState;
  private readonly follower: PathFollower;
  private readonly planFollower: PlanFollower;

  constructor(car: GameCar, odometer: Odometer, { lanes, barriers }: Survey, state: RivalState) {
    this.car = car;
    this.odometer = odometer;
    this.lanes = lanes;
    this.barriers = barriers;
    this.state = state;
    this.follower = new PathFollower(car);
    this.planFollower = new PlanFollower(this.follower);
  }

  /** For the coming step. The odometer must be up to date, and the object is reused. */
  input(others: readonly RunningParts[], skill: number): Required<Input> {
    const { car, odometer, follower, planFollower, state } = this;
    const { recovery, traffic } = state;
    const lift = traffic.makesRoom ? Math.min(1 - skill, MOST_LIFT) : 0;
    const pace = (SLOWEST_PACE + (1 - SLOWEST_PACE) * skill) * (1 - lift);
    follower.readSensors();
    this.lanes.update(follower, skill >= DRIFT_SKILL);
    const inLoop = isInLoop(follower.sensors);
    if (inLoop || car.parts.held || state.jumps !== odometer.jumps) this.startAfresh();
    if (inLoop) return follower.flatOut();
    if (car.time >= state.lookedAt + LOOK_INTERVAL) this.look(others, pace);
    planFollower.acceleration = 0;
    follower.demand.mayTapDrift = skill >= DRIFT_SKILL;
    follower.dodging = traffic.dodging === 1;
    follower.maxSwerve = this.hasRoomToSwerve() ? swerveOf(follower) : Infinity;
    follower.cursor.station = odometer.cursor.station;
    const planned = planFollower.followPlan(this.lanes.plan(traffic.lane));
    // It goes on over the run-off, to leave room for those behind.
    if (odometer.finished && Math.min(planned, follower.sensors.motion.speed) < 2 * crawlSpeed(follower))
      return planFollower.pullUp();
    let speed = this.atPace(planned, pace);
    if (recovery.turnRound(car, follower, odometer))
      speed = follower.envelope().cornerSpeed(follower.demand.curvature);
    if (this.backsOff(others)) return this.backUp(others);
    if (traffic.speedLimit < speed) return this.keepBehind();
    const input = follower.control(speed, planFollower.acceleration);
    // On a straight, it is the engine that sets the pace. A hill may need all of it.
    if (follower.sensors.motion.speed > 8 * crawlSpeed(follower))
      input.throttle = Math.min(input.throttle, pace);
    return input;
  }

  private startAfresh(): void {
    const { state, car } = this;
    state.recovery.restart(car, this.follower);
    state.recovery.turningRound = 0;
    state.lookedAt = -Infinity;
    state.freeAt = car.time;
    state.jumps = this.odometer.jumps;
  }

  /** Whether it can take its time to get to its lane: it is well on the road, and going along it. */
  private hasRoomToSwerve(): boolean {
    const { car, odometer, follower } = this;
    const { tangentX, tangentY } = this.lanes.path;
    const { cos, sin } = follower.sensors.courseAngle;
    const { station } = odometer.cursor;
    const outward = -(cos * odometer.inwardX + sin * odometer.inwardY) * follower.sensors.motion.speed;
    const room = -odometer.outside - car.description.width / 2;
    return (
      cos * tangentX[station] + sin * tangentY[station] > ALONG && room > Math.max(outward, 0) * EDGE_TIME
    );
  }

  private cruiseSpeed(): number {
    const { handling, sensors } = this.follower;
    return handling.drift?.cruiseSpeed(sensors.motion.drag) ?? handling.topSpeed;
  }

  private atPace(planned: number, pace: number): number {
    this.planFollower.acceleration *= pace * pace;
    return this.follower.demand.mayTapDrift ? pace * planned : pace * Math.min(planned, this.cruiseSpeed());
  }

  private look(others: readonly RunningParts[], pace: number): void {
    const { car, lanes, follower, state } = this;
    const own = new Neighbour(footprintOf(car.vehicle), lanes, this.odometer.cursor.station);
    const elapsed = Math.min(car.time - state.lookedAt, LONGEST_LOOK);
    const outlook = { own, lanes, follower, pace, cruiseSpeed: this.cruiseSpeed() };
    const { length } = own.footprint;
    const ahead = (Math.max(own.speed, 0) + length) * SIGHT;
    state.obstacles.forgetUnder(own.footprint);
    const obstacles = [
      ...this.barriers.near(own.cursor.station, 2 * length, ahead, state.clear),
      ...state.obstacles.all(),
    ];
    state.traffic.look(outlook, footprintsOf(others), obstacles, elapsed);
    state.lookedAt = car.time;
  }

  /** Whether to reverse in this step, from something that it has run into or from a parked car. */
  private backsOff(others: readonly RunningParts[]): boolean {
    const { car, follower, state } = this;
    const { recovery, traffic } = state;
    if (recovery.side !== 0 || traffic.blocked === 0) state.freeAt = car.time;
    if (recovery.side !== 0) {
      const reach = traffic.obstructed ? REACH.obstructed : Math.min(1 + traffic.tries, REACH.tries);
      return recovery.update(car, follower, reach);
    }
    const stuck = recovery.update(car, follower);
    if (!stuck && car.time < state.freeAt + PATIENCE) return false;
    const own = footprintOf(car.vehicle);
    // A car that is on its roof, or against another, has met nothing that will stay there.
    if (stuck && !follower.sensors.motion.airborne && roomAmong(own, others) > own.length / 4)
      state.obstacles.add(this.barriers.atNoseOf(own, this.odometer.cursor.station));
    traffic.tries++;
    recovery.backOff(car, follower, follower.headingError < 0 ? -1 : 1);
    return true;
  }

  /** It lines up with the road, which leaves it room to steer either way. It stops short of a car behind it. */
  private backUp(others: readonly RunningParts[]): Required<Input> {
    const { side } = this.state.recovery;
    const { tangentX, tangentY } = this.lanes.path;
    const { station } = this.odometer.cursor;
    const { heading } = this.follower.sensors;
    const turned = turnBetween(tangentX[station], tangentY[station], heading.cos, heading.sin);
    const own = footprintOf(this.car.vehicle);
    const room = roomAmong({ ...own, yaw: own.yaw + Math.PI }, others);
    const most = Math.max(2 * crawlSpeed(this.follower), BACKING_SPEED * creepSpeed(own));
    const speed = clamp(2 * room - own.length / 4, most / 100, most);
    const lock = Math.abs(turned) < Math.PI / 2 ? clamp(-turned / BACKING_ANGLE, -1, 1) : side;
    return this.planFollower.backUp(lock, speed);
  }

  private keepBehind(): Required<Input> {
    const { follower } = this;
    const { speedLimit, braking } = this.state.traffic;
    const { speed } = follower.sensors.motion;
    if (speedLimit < crawlSpeed(follower) / 4 && speed < crawlSpeed(follower)) return follower.stop(braking);
    return follower.control(speedLimit, -braking * clamp(speed - speedLimit, 0, 1));
  }
}
