import { AirControl } from "../body/air-control.ts";
import type { RigidBody } from "../body/rigid-body.ts";
import type { Controls } from "../controls.ts";
import type { Ground } from "../ground/ground.ts";
import type { int } from "../math/int.ts";
import { Vector3 } from "../math/vector.ts";
import type { StateArchive } from "../state.ts";
import type { Strut } from "./strut.ts";

/** How many wheels touch the ground. */
function countTouching(struts: readonly Strut[]): int {
  let count: int = 0;
  for (let index: int = 0; index < struts.length; index++) if (struts[index].lift > 0) count++;
  return count;
}

export function anyTouching(struts: readonly Strut[]): boolean {
  for (let index: int = 0; index < struts.length; index++) if (struts[index].lift > 0) return true;
  return false;
}

/** The `[air]` table on a car with springs. */
export class SprungFlight {
  readonly air = new AirControl();
  /**
   * From a jump until the wheels leave or are pressed again. The car counts as in flight, so that its
   * springs and `stick` do not change the jump's height.
   */
  jumping = false;
  private readonly push = new Vector3();

  beginStep(body: RigidBody, ground: Ground, struts: readonly Strut[], controls: Controls): void {
    const { air } = this;
    const { velocity, frame } = body;
    const touching: int = countTouching(struts);
    if (controls.jumpPressed && touching > 0 && air.jumpSpeed > 0 && !this.jumping) {
      velocity.x += frame.up.x * air.jumpSpeed;
      velocity.y += frame.up.y * air.jumpSpeed;
      velocity.z += frame.up.z * air.jumpSpeed;
      this.jumping = true;
    }
    air.airborne = touching === 0;
    air.onWheels = 2 * touching > struts.length;
    air.beginStep(body, ground);
  }

  /** After the wheels are cast, while `jumping`. It lasts while the body draws away from the ground under them. */
  followJump(body: RigidBody, struts: readonly Strut[]): void {
    const { x, y, z } = body.frame.toLocal(this.push.copy(body.velocity));
    const omega = body.angularVelocity;
    let rise = 0;
    for (let index: int = 0; index < struts.length; index++) {
      const { lift, normal, mount } = struts[index];
      if (lift > 0)
        rise += normal.x * x + normal.y * y + normal.z * (z + omega.x * mount.y - omega.y * mount.x);
    }
    this.jumping = rise > 0;
  }

  /** Each substep, after the ground's own gravity has acted. */
  apply(body: RigidBody, ground: Ground, struts: readonly Strut[], controls: Controls): void {
    const { air, push } = this;
    const { velocity, h } = body;
    const flying = this.jumping || !anyTouching(struts);
    if (flying || air.rightingLeft > 0) air.turn(body, controls);
    if (flying) push.copy(air.gravity).subtract(ground.gravity);
    else {
      push.clear();
      for (let index: int = 0; index < struts.length; index++) {
        if (struts[index].lift > 0) push.subtract(struts[index].normal);
      }
      body.frame.toWorld(push.normalize());
    }
    const scale = flying ? h : air.stick * h;
    velocity.x += push.x * scale;
    velocity.y += push.y * scale;
    velocity.z += push.z * scale;
  }

  archive(state: StateArchive): void {
    this.air.archive(state);
    this.jumping = state.flag(this.jumping);
  }
}
