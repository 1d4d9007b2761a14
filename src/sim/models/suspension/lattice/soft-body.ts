import { clamp } from "../../../math/functions.ts";
import { Vector3 } from "../../../math/vector.ts";
import type { Range } from "../../../params/param.ts";
import type { CarDescription } from "../../model.ts";
import { boxOf } from "../hull.ts";
import type { SuspensionSpec } from "../params.ts";
import { MOST_SUBSTEP_RATE } from "../springs.ts";
import type { Strut } from "../strut.ts";
import { Anchor } from "./anchor.ts";
import { Lattice } from "./lattice.ts";

const LEAST_SUBSTEP_RATE = 240;

const impulse = new Vector3();

/** N/m. Softer, a body collapses under its own weight; stiffer, it is rigid at a great cost. */
export const stiffnessRange = (mass: number): Range => [100 * mass, 100000 * mass];

/** A lattice with the wheels mounted on it. */
export class SoftBody {
  readonly lattice: Lattice;
  private readonly mounts: readonly Anchor[];

  constructor(n: number) {
    this.lattice = new Lattice(n);
    this.mounts = [0, 1, 2, 3].map(() => new Anchor(this.lattice));
  }

  /** Returns the substeps a second that it needs. */
  configure(
    { chassis, lattice }: SuspensionSpec,
    description: CarDescription,
    struts: readonly Strut[],
  ): number {
    const stiffness = clamp(lattice.stiffness, ...stiffnessRange(chassis.mass));
    this.lattice.fill(...boxOf(description));
    const ownRate = this.lattice.setMaterial(chassis.mass, stiffness, lattice.damping, lattice.yield_strain);
    const mountRates = struts.map(({ restMount, mount, spring }, index) => {
      const anchor = this.mounts[index];
      anchor.attach(new Vector3().set(restMount.x, restMount.y, -chassis.cg_height));
      // A wheel's spring now pushes on a few particles, not on the whole car.
      const rate = Math.sqrt((spring.stiffness + spring.stopStiffness + 2 * spring.bar) * anchor.inverseMass);
      anchor.weaken(Math.min(MOST_SUBSTEP_RATE / rate, 1));
      anchor.addDisplacement(mount);
      return Math.min(rate, MOST_SUBSTEP_RATE);
    });
    return Math.max(LEAST_SUBSTEP_RATE, ownRate, ...mountRates);
  }

  carryWheelForces(struts: readonly Strut[]): void {
    const { lattice } = this;
    for (let index = 0; index < 4; index++) {
      const { force, spring } = struts[index];
      impulse.x = force.x * lattice.h;
      impulse.y = force.y * lattice.h;
      // The body has its drawn shape when it stands on its wheels, so heights hold at rest.
      impulse.z = (force.z - spring.restLoad) * lattice.h;
      this.mounts[index].applyImpulse(impulse);
    }
    lattice.solveSprings();
    lattice.removeCommonMotion();
  }

  /** Moves the particles, and the wheels' mounts with them. `struck` says that contacts pushed them. */
  deform(struts: readonly Strut[], struck: boolean): void {
    if (struck) this.lattice.removeCommonMotion();
    this.lattice.move();
    for (let index = 0; index < 4; index++) {
      this.mounts[index].addDisplacement(struts[index].mount.copy(struts[index].restMount));
    }
  }
}
