import { type Readers, wheelReaders } from "../channels.ts";
import type { CarDescription } from "../models/model.ts";

/** The front axle's share of the weight at rest. */
export const frontWeightOf = ({ centerOfMass, wheelPositions, wheelbase }: CarDescription): number =>
  (centerOfMass[0] - wheelPositions[2][0]) / wheelbase;

/** Normal force and weight transfer, from the load on each wheel. */
export function loadReaders(loadOn: (wheelIndex: number) => number, restingRearBias: () => number): Readers {
  return {
    ...wheelReaders("normal_force", loadOn),
    transfer_long: () => (loadOn(2) + loadOn(3) - (loadOn(0) + loadOn(1)) - restingRearBias()) / 2,
    transfer_lat: () => (loadOn(1) + loadOn(3) - (loadOn(0) + loadOn(2))) / 2,
  };
}

/** Shares the load of an unsprung body among four wheels. None is negative, and they keep their sum. */
export class LoadTransfer {
  /** Each axle's load before any transfer, N. */
  front = 0;
  rear = 0;
  /** The ground's force on the car, forward and to the left, N. */
  forceX = 0;
  forceY = 0;
  readonly loads = new Float64Array(4);
  private pitchLever = 0;
  private rollLever = 0;
  private frontRollShare = 0;

  configure({ cgHeight, wheelbase, trackWidth }: CarDescription, frontRollShare: number): void {
    this.pitchLever = cgHeight / wheelbase;
    this.rollLever = cgHeight / trackWidth;
    this.frontRollShare = frontRollShare;
  }

  distribute(): void {
    const { loads } = this;
    const half = Math.max(this.front + this.rear, 0) / 2;
    const front = Math.min(Math.max((this.front - this.forceX * this.pitchLever) / 2, 0), half);
    const rear = half - front;
    const toRight = this.forceY * this.rollLever;
    let frontShift = toRight * this.frontRollShare;
    let rearShift = toRight - frontShift;
    if (Math.abs(frontShift) > front || Math.abs(rearShift) > rear) {
      // An axle whose inner wheel has lifted can move no more, and the other takes the rest.
      frontShift = Math.min(Math.max(frontShift, -front), front);
      rearShift = Math.min(Math.max(toRight - frontShift, -rear), rear);
      frontShift = Math.min(Math.max(toRight - rearShift, -front), front);
    }
    loads[0] = front - frontShift;
    loads[1] = front + frontShift;
    loads[2] = rear - rearShift;
    loads[3] = rear + rearShift;
  }
}
