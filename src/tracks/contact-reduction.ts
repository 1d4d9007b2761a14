import type { Contact } from "../core/body/contact.ts";
import type { Hull } from "../core/body/hull.ts";
import type { Vector3 } from "../core/math/vector.ts";

/** From this many contacts on, those that are much alike count as one. */
const CROWDED = 16;
const SAME_GAP = 1e-5; // m

/** Whether a contact's gap will be the smaller, after the body has moved by `travel`. */
function isTighter(contact: Contact, other: Contact, travel: Vector3): boolean {
  // On a soft body, only the contacts that hold its centre of mass have no anchor. They come first.
  if ((contact.anchor === undefined) !== (other.anchor === undefined)) return contact.anchor === undefined;
  const { normal } = contact;
  const opening =
    (normal.x - other.normal.x) * travel.x +
    (normal.y - other.normal.y) * travel.y +
    (normal.z - other.normal.z) * travel.z;
  return contact.gap + opening < other.gap - SAME_GAP;
}

/** A contact that is much like the hull's candidate. */
function findLike(hull: Hull): Contact | undefined {
  const { contacts, count } = hull;
  const { center, normal, radius } = hull.candidate();
  const crowded = count >= CROWDED;
  const near = crowded ? hull.radius / 5 : 0.1 * radius;
  for (let i = 0; i < count; i++) {
    const other = contacts[i];
    const apart =
      Math.abs(other.center.x - center.x) +
      Math.abs(other.center.y - center.y) +
      Math.abs(other.center.z - center.z);
    if (apart >= near) continue;
    const alignment = other.normal.x * normal.x + other.normal.y * normal.y + other.normal.z * normal.z;
    if (alignment > (crowded ? 0.99 : 0.999999)) return other;
  }
  return undefined;
}

/** Whether the hull is crowded, and already has a contact that is like the candidate and no looser. */
export function isRedundant(hull: Hull, travel: Vector3): boolean {
  const like = hull.count >= CROWDED ? findLike(hull) : undefined;
  return like !== undefined && !isTighter(hull.candidate(), like, travel);
}

/**
 * Keeps the hull's candidate. A fine mesh offers more contacts than there are slots, so it takes the place of a
 * looser one that is like it, or of the loosest of all when there is no room.
 */
export function keepCandidate(hull: Hull, travel: Vector3): void {
  const { contacts, count } = hull;
  const candidate = hull.candidate();
  let rival = findLike(hull);
  if (rival === undefined && count < contacts.length - 1) {
    hull.count++;
    return;
  }
  if (rival === undefined) {
    rival = contacts[0];
    for (let i = 1; i < count; i++) if (isTighter(rival, contacts[i], travel)) rival = contacts[i];
  }
  if (!isTighter(candidate, rival, travel)) return;
  rival.restCenter.copy(candidate.restCenter);
  if (candidate.anchor === undefined) rival.locateRigidly();
  else rival.locate();
  rival.radius = candidate.radius;
  rival.normal.copy(candidate.normal);
  rival.gap = candidate.gap;
  rival.friction = candidate.friction;
}
