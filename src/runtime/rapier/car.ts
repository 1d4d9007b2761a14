import { DriverInput } from "../../core/controls.ts";
import { HostedVehicle } from "../../core/host/hosted-vehicle.ts";
import type { Vehicle } from "../../core/models/vehicle.ts";
import type { Placement } from "../../core/placement.ts";
import { poseSize } from "../../core/pose.ts";
import type { StateArchive } from "../../core/state.ts";
import { type Input, NEUTRAL_INPUT } from "../../schema/input.ts";
import type { PortedCarSpec } from "../../schema/models/index.ts";
import type { CarJson } from "../../schema/values.ts";
import type { Axes } from "../axes.ts";
import type { Snapshot } from "../car.ts";
import { type CarEvent, eventsOf } from "../events.ts";
import { copyInput } from "../input.ts";
import { placementOf, type Start } from "../placement.ts";
import { type Pose, unpackPose } from "../pose.ts";
import { Readers } from "../readers.ts";
import { checkFits, checkSnapshot, loadState, saveState } from "../state.ts";
import { type Wheel, wheelsOf } from "../wheels.ts";
import type { Rapier, RigidBody, World } from "./axes.ts";
import { CarBody, IDENTITY_SIZE } from "./body.ts";
import { readContacts } from "./contacts.ts";
import { RapierGround } from "./ground/ground.ts";
import { checkOptions, startOf } from "./options.ts";
import { hostedSpec } from "./spec.ts";
import type { RapierCar, RapierCarOptions } from "./types.ts";

/** The car that `addCar` gives. It only passes numbers between Rapier and the core's `HostedVehicle`. */
export class HostedCar implements RapierCar {
  readonly ground: RapierGround;
  private readonly host: CarBody;
  private readonly hosted: HostedVehicle;
  private readonly input = new DriverInput();
  /** Goes into a snapshot first. */
  private readonly identity = new Float64Array(IDENTITY_SIZE);
  private readers: Readers;
  private removed = false;

  constructor(RAPIER: Rapier, world: World, given: CarJson, options: RapierCarOptions) {
    const spec = hostedSpec(given);
    checkOptions(RAPIER, world, options);
    this.host = new CarBody(RAPIER, world, options.shape);
    try {
      this.ground = new RapierGround(RAPIER, world, this.host.body, options.surfaceOf);
      this.ground.isPlainWall = (wall) => this.host.meetsPlainly(wall);
      this.ground.nameSurfaces(spec);
      this.hosted = new HostedVehicle(spec, this.ground);
      this.host.fit(this.hosted.coupling.shape);
      this.put(startOf(options, this.vehicle.geometry.cgHeight));
    } catch (error) {
      // The game's `surfaceOf` has been called, and may have thrown.
      this.host.remove();
      throw error;
    }
    this.readers = this.newReaders();
  }

  get body(): RigidBody {
    return this.host.body;
  }

  get channels(): readonly string[] {
    return this.readers.channels;
  }

  get events(): CarEvent[] {
    return eventsOf(this.hosted.driven.events);
  }

  get spec(): PortedCarSpec {
    return this.hosted.spec;
  }

  get vehicle(): Vehicle {
    return this.hosted.coupling.vehicle;
  }

  get time(): number {
    return this.hosted.driven.clock.time();
  }

  /** As of the last call. */
  get held(): boolean {
    return this.hosted.body.held;
  }

  step(input: Input = NEUTRAL_INPUT): void {
    const { host, hosted, ground } = this;
    const seconds = this.checkPresent().world.timestep;
    host.read(hosted.body);
    if (hosted.wasKicked()) readContacts(host.world, host.body, hosted.body);
    else hosted.body.touching = false;
    ground.beginStep();
    try {
      hosted.step(copyInput(input, this.input, hosted.driven.controls), seconds);
    } finally {
      ground.endStep();
    }
    if (seconds > 0 && !hosted.body.held) host.setVelocities(hosted.body);
  }

  read(channel: string): number {
    this.sync();
    const value = this.readers.get(channel)();
    return channel === "forward_speed" ? this.hosted.read(channel) : value;
  }

  pose(axes: Axes = "z-up"): Pose {
    this.sync();
    const packed = new Float64Array(poseSize(this.vehicle.geometry.wheels.length));
    this.vehicle.writePose(packed);
    return unpackPose(packed, axes);
  }

  wheels(axes: Axes = "z-up"): Wheel[] {
    this.sync();
    return wheelsOf(this.vehicle, this.ground.surfaceNames, axes);
  }

  reset(start: Start, axes: Axes = "z-up"): void {
    this.checkPresent();
    const placement = placementOf(start, axes);
    this.hosted.stand(placement);
    this.put(placement);
    this.readers = this.newReaders();
  }

  retune(next: CarJson): void {
    this.sync();
    const spec = hostedSpec(next);
    this.ground.nameSurfaces(spec);
    this.hosted.retune(spec);
    this.host.fit(this.hosted.coupling.shape);
    this.readers = this.newReaders();
  }

  snapshot(): Snapshot {
    this.sync();
    this.identity.set(this.host.identify());
    return { model: this.spec.model, state: saveState(this) };
  }

  restore(snapshot: Snapshot, restoredWorld?: World): void {
    const { host, hosted } = this;
    if (this.removed || !restoredWorld) this.checkPresent();
    checkSnapshot(snapshot, this.spec.model);
    checkFits(this, snapshot.state);
    if (restoredWorld) {
      host.moveTo(restoredWorld, snapshot.state);
      this.ground.moveTo(restoredWorld, host.body);
    }
    loadState(this, snapshot.state);
    hosted.afterLoad();
    if (!restoredWorld) host.setMotion(hosted.body);
  }

  remove(): void {
    if (this.removed) this.checkPresent();
    this.removed = true;
    this.hosted.driven.events.clear();
    this.host.remove();
  }

  archive(state: StateArchive): void {
    state.numbers(this.identity);
    this.hosted.archive(state);
  }

  private put({ position, rotation, velocity }: Placement): void {
    const { host, hosted } = this;
    const { body } = hosted;
    body.position.copy(position);
    body.rotation.copy(rotation);
    body.velocity.copy(velocity);
    body.angularVelocity.clear();
    host.setMotion(body);
    host.read(body);
    hosted.reset();
  }

  /** Takes on whatever the world and the game have done to the body. */
  private sync(): void {
    this.checkPresent().read(this.hosted.body);
    this.hosted.sync();
  }

  private newReaders(): Readers {
    return new Readers(this.vehicle, () => this.time);
  }

  private checkPresent(): CarBody {
    if (this.removed) throw new Error("this car has been removed; make another with addCar");
    if (this.host.exists) return this.host;
    throw new Error("this car's body has been removed from its world; make another car with addCar");
  }
}
