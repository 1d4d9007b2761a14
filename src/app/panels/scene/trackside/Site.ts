import type { Triple } from "../../../../schema/param.ts";
import type { RoadShape } from "../../../../tracks/road-shape.ts";
import type { TrackSpec } from "../../../../tracks/track.ts";
import type { World } from "../../../../tracks/world.ts";
import { boundsOf } from "../camera/courseMap.ts";
import { Clearing } from "./Clearing.ts";

export type PropKind = "pine" | "broadleaf" | "bush" | "tuft" | "post" | "flag" | "chevron" | "countdown";

/** Something that stands beside the track. It is only drawn: cars pass through it. */
export interface Prop {
  kind: PropKind;
  foot: Triple;
  /** The way that cars go past it, in radians. */
  heading: number;
  /** 1 is life size. */
  scale: number;
  /** A chevron's side, 1 for left; a countdown's number of bars; for the rest, a whole number that varies them. */
  variant: number;
}

/** How far each kind reaches from its foot at life size, m. */
export const REACH: Readonly<Record<PropKind, number>> = {
  pine: 2.4,
  broadleaf: 3.8,
  bush: 1.3,
  tuft: 0.4,
  post: 0.2,
  flag: 1,
  chevron: 0.8,
  countdown: 0.6,
};

/** Props are life size beside a road this wide, or about a course this long, and smaller on a toy's track, m. */
const LIFE_SIZE = { road: 9, course: 80 };

/** A track as a place to put scenery. */
export class Site {
  readonly track: TrackSpec;
  readonly world: World;
  readonly road: RoadShape | undefined;
  readonly clearing: Clearing;
  /** Of the props, and of the distances between them. */
  readonly scale: number;
  readonly props: Prop[] = [];

  constructor(track: TrackSpec, world: World, road: RoadShape | undefined) {
    this.track = track;
    this.world = world;
    this.road = road;
    this.clearing = new Clearing(track, world, road?.sections ?? []);
    const { min, max } = boundsOf(track);
    this.scale = Math.min(road ? road.width / LIFE_SIZE.road : min.distanceTo(max) / LIFE_SIZE.course, 1);
  }

  /** The point of the ground at a place, if that is `margin` from all that the track uses. */
  footAt(x: number, y: number, margin: number): Triple | undefined {
    const z = this.clearing.isFree(x, y, margin) ? this.world.heightAt(x, y) : Number.NaN;
    return Number.isFinite(z) ? [x, y, z] : undefined;
  }
}
