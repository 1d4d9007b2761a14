import type { Plane } from "../ground/plane.ts";
import { TARMAC, USUAL_GRIPS } from "../ground/surfaces.ts";
import type { int } from "../math/int.ts";
import { Vector3 } from "../math/vector.ts";
import { Contact } from "./contact.ts";
import type { Geometry } from "./geometry.ts";
import type { RigidBody } from "./rigid-body.ts";
import type { SoftBody } from "./soft-body.ts";

const MOST_CONTACTS: int = 48;
/** Bodywork's friction, as a share of a tire's usual grip on the same surface. */
const BODY_FRICTION = 0.5;
const CORNERS: int = 8;
const ALL_PROBES: int = 26;
/** Along one axis of the box: its two ends, and its middle. */
const PROBE_SHARES = new Float64Array([0, 1, 0.5]);

/** Places on the box as shares of its size: the corners, and then perhaps the middles of its edges and faces. */
function probesOf(withMiddles: boolean): readonly Vector3[] {
  const probes = new Array<Vector3>(withMiddles ? ALL_PROBES : CORNERS);
  let corners: int = 0;
  let middles: int = 0;
  for (const x of PROBE_SHARES) {
    for (const y of PROBE_SHARES) {
      for (const z of PROBE_SHARES) {
        if (x !== 0.5 && y !== 0.5 && z !== 0.5) {
          probes[corners] = new Vector3().set(x, y, z);
          corners++;
        } else if (withMiddles && (x !== 0.5 || y !== 0.5 || z !== 0.5)) {
          probes[CORNERS + middles] = new Vector3().set(x, y, z);
          middles++;
        }
      }
    }
  }
  return probes;
}

/** The body's shape, a box with rounded edges, and its contacts in this substep. */
export class Hull {
  /** The inner box, in the body's axes. The shape is every point within `rounding` of it. */
  readonly low = new Vector3();
  readonly high = new Vector3();
  rounding = 0;
  /** Nothing of the car, wheels included, is further than this from its centre of mass. */
  radius = 0;
  /** How far the car could get from where it is during a step. */
  reach = 0;
  /** How far rotation and flex could move a point of the hull in a substep. */
  margin = 0;
  readonly softBody: SoftBody | undefined;
  /** The places to test. A rigid box is held by its corners; a soft one would bulge between them. */
  readonly probes: readonly Vector3[];
  /** The first `count` are this substep's, and the next is the candidate. */
  readonly contacts: readonly Contact[];
  count: int = 0;
  /** On the surface last set. */
  friction = 0;
  private readonly velocity = new Vector3();

  constructor(softBody: SoftBody | undefined) {
    const contacts = new Array<Contact>(MOST_CONTACTS + 1);
    for (let i: int = 0; i < contacts.length; i++) {
      contacts[i] = new Contact(softBody === undefined ? undefined : softBody.createAnchor());
    }
    this.softBody = softBody;
    this.probes = probesOf(softBody !== undefined);
    this.contacts = contacts;
  }

  configure(geometry: Geometry, wheelReach: number): void {
    const low = geometry.boxLow();
    const high = geometry.boxHigh();
    const rounding = 0.08 * Math.min(high.x - low.x, high.y - low.y, high.z - low.z);
    this.low.set(low.x + rounding, low.y + rounding, low.z + rounding);
    this.high.set(high.x - rounding, high.y - rounding, high.z - rounding);
    // A centre of mass that was set above the roof would go under the ground when the car overturns.
    if (high.z < 0) this.high.z = 0;
    this.rounding = rounding;
    const x = Math.max(high.x, -low.x);
    const z = Math.max(high.z, -low.z);
    this.radius = Math.max(Math.sqrt(x * x + high.y * high.y + z * z), wheelReach);
  }

  /** Forgets the last substep's contacts. */
  beginSubstep(body: RigidBody): void {
    const { x, y, z } = body.angularVelocity;
    this.count = 0;
    this.margin = (Math.abs(x) + Math.abs(y) + Math.abs(z)) * this.radius * body.h;
    if (this.softBody !== undefined) this.margin += this.softBody.bulge;
  }

  /** Sets `friction` for whatever the hull is about to be tested against. */
  setSurface(surface: int): void {
    this.friction = BODY_FRICTION * USUAL_GRIPS[surface < USUAL_GRIPS.length ? surface : TARMAC];
  }

  /** The contact to fill in next. It counts only after `addCandidate`. */
  candidate(): Contact {
    return this.contacts[this.count];
  }

  /** The candidate, put at one of the probes. */
  candidateAt(probe: int): Contact {
    const { low, high } = this;
    const { x, y, z } = this.probes[probe];
    const contact = this.candidate();
    contact.restCenter.x = low.x * (1 - x) + high.x * x;
    contact.restCenter.y = low.y * (1 - y) + high.y * y;
    contact.restCenter.z = low.z * (1 - z) + high.z * z;
    contact.radius = this.rounding;
    contact.locate();
    return contact;
  }

  /** Keeps the candidate if it could close in this substep and is not a duplicate. */
  addCandidate(body: RigidBody): void {
    const contact = this.candidate();
    if (this.count === MOST_CONTACTS || !this.couldClose(contact, body)) return;
    for (let i: int = 0; i < this.count; i++) if (this.contacts[i].duplicates(contact)) return;
    this.count++;
  }

  /** Whether the whole hull stays on a plane's outer side through this substep. */
  clears(plane: Plane): boolean {
    const { low, high } = this;
    const { normal } = plane;
    const lowest =
      normal.x * (normal.x > 0 ? low.x : high.x) +
      normal.y * (normal.y > 0 ? low.y : high.y) +
      normal.z * (normal.z > 0 ? low.z : high.z);
    return plane.height + lowest - this.rounding > this.margin + plane.approach;
  }

  private couldClose(contact: Contact, body: RigidBody): boolean {
    const { normal } = contact;
    const { x, y, z } = body.frame.toLocal(this.velocity.copy(body.velocity));
    const approach = -(normal.x * x + normal.y * y + normal.z * z);
    // Other contacts may swing this one in, so a near one is kept even while it moves away.
    return contact.gap < this.margin + contact.radius + (approach > 0 ? approach * body.h : 0);
  }
}
