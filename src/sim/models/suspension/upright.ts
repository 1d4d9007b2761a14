import type { RunningGear } from "../../wheeled/running-gear.ts";
import type { RigidBody } from "./rigid-body.ts";

/** The assist that resists a roll-over. It acts as friction on further roll, so it adds no energy. */
export class Upright {
  /** N·m */
  mostTorque = 0;

  apply({ spin, inverseInertia, h }: RigidBody, { front, rear }: RunningGear): void {
    const left = front.left.load + rear.left.load;
    const right = front.right.load + rear.right.load;
    const most = this.mostTorque * inverseInertia.x * h;
    if (left === 0 && right > 0 && spin.x > 0) spin.x = Math.max(spin.x - most, 0);
    if (right === 0 && left > 0 && spin.x < 0) spin.x = Math.min(spin.x + most, 0);
  }
}
