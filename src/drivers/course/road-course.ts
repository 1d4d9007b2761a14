import { DEGREE } from "../../core/constants.ts";
import { EdgeQuery } from "../../core/ground/walls.ts";
import { atan2, cos, hypot, sin } from "../../core/math/functions.ts";
import { Road } from "../../tracks/road.ts";
import { roadProfile } from "../../tracks/road-profile.ts";
import type { RoadSpec, StartSpec, TrackSpec } from "../../tracks/track.ts";
import type { CarDimensions, Course, DriverKind, DrivingLine, ResetPose } from "../course.ts";
import { LruCache } from "../line/lru-cache.ts";
import type { Corridor } from "../line/smooth.ts";
import { Cursor, type Path } from "../path.ts";
import { type CentreLine, centreLineOf, RUN_UP } from "./centre-line.ts";
import type { CourseLocation } from "./course-location.ts";
import { beyondOwnDeck, DECK_DEPTH, deckHeight, isBeside, nearestStation } from "./deck.ts";
import { CLEARANCE, HILL_CLEARANCE, lineWithin, roadCorridor, trackingTolerance } from "./road-line.ts";

/** In half widths of the road. A trip off the road that saves more than this is a short cut. */
const SHORT_CUT = 3;
/** A car is put down from this far above the road, which is less than under any bridge. */
const HEADROOM = 0.2;
/** A car this far beyond the edge of its own deck is off the road, even over or under another part of it. */
const DECK_MARGIN = 0.2;

const query = new EdgeQuery();
const cursor = new Cursor();

/** Whether a car that starts so would go round against the order of the points. */
function facesBack(centre: CentreLine, { position: [x, y, z], heading }: StartSpec): boolean {
  const { path } = centre;
  const at = nearestStation(centre, x, y, z ?? Infinity);
  // Turned round, a stage would end behind a car that starts near its first point.
  if (!path.closed && path.distance[at] < centre.finish / 2) return false;
  return path.tangentX[at] * cos(heading * DEGREE) + path.tangentY[at] * sin(heading * DEGREE) < -0.5;
}

/** A lap of a road, the way that the start faces. */
export class RoadCourse implements Course {
  readonly kind = "road";
  readonly length: number;
  readonly closed: boolean;
  private readonly centre: CentreLine;
  private readonly path: Path;
  private readonly road: Road;
  private readonly lines = new LruCache<DrivingLine>();
  private readonly corridors = new LruCache<Corridor>();

  constructor(track: TrackSpec, spec: RoadSpec) {
    const profile = roadProfile(track);
    this.centre = centreLineOf(spec, { profile });
    if (facesBack(this.centre, track.start)) this.centre = centreLineOf(spec, { profile, backward: true });
    this.path = this.centre.path;
    this.road = new Road(spec);
    this.length = this.centre.finish;
    this.closed = this.path.closed;
  }

  enter(location: CourseLocation): void {
    const { x, y, z } = location;
    // A stage may end where it began.
    const atStart = !this.closed && isBeside(this.centre, 0, x, y) && !this.isOnOtherDeck(location, 0);
    location.station = atStart ? 0 : nearestStation(this.centre, x, y, z);
    const distance = this.locate(location);
    const runsUp = this.closed && distance > (1 - RUN_UP) * this.length;
    location.distance = runsUp ? distance - this.length : distance;
    location.lastOnRoad = location.station;
    location.distanceSaved = 0;
  }

  advance(location: CourseLocation): void {
    const { length } = this;
    let distance = this.locate(location);
    if (query.outside <= 0 && this.changeStation(location)) distance = this.locate(location);
    const laps = this.closed ? Math.round((distance - location.distance) / length) : 0;
    const gain = distance - location.distance - length * laps;
    const before = location.distance;
    location.distance += gain;
    location.distanceSaved += gain - hypot(location.x - location.lastX, location.y - location.lastY);
    const back = location.outside <= 0;
    const finished = location.distance >= length && (this.closed || before < length);
    if ((back || finished) && location.distanceSaved > SHORT_CUT * this.centre.halfWidth)
      location.invalid = 1;
    if (back || finished) location.distanceSaved = 0;
    if (back) location.lastOnRoad = location.station;
    if (finished) {
      location.finish = 1 - (location.distance - length) / gain;
      if (this.closed) location.distance -= length;
    } else if (this.closed && location.distance < (location.invalid ? 0 : -length / 2)) {
      // After so long the wrong way, the next crossing starts a new lap.
      location.distance += length;
      location.invalid = 1;
    }
  }

  resetPose({ lastOnRoad: at }: CourseLocation): ResetPose {
    const { x, y, tangentX, tangentY } = this.path;
    const offset = (this.centre.left[at] - this.centre.right[at]) / 2;
    const [atX, atY] = [x[at] - offset * tangentY[at], y[at] + offset * tangentX[at]];
    const height = deckHeight(this.centre, at, atX, atY) + HEADROOM * this.centre.halfWidth;
    return {
      position: this.centre.deck ? [atX, atY, height] : [atX, atY],
      heading: atan2(tangentY[at], tangentX[at]) / DEGREE,
    };
  }

  line(kind: DriverKind, { width, rides }: CarDimensions): DrivingLine {
    const centre = rides ? this.centre : { ...this.centre, deck: undefined };
    const solid = centre.deck !== undefined;
    const corridor = this.corridors.get(`${solid}`, () => roadCorridor(this.road, centre));
    const clearance = CLEARANCE[kind] + (solid ? HILL_CLEARANCE : 0);
    const tolerance = trackingTolerance(centre);
    const make = (): DrivingLine => {
      const path = lineWithin(corridor, width, clearance, centre);
      const firstHeight = centre.deck && deckHeight(centre, 0, path.x[0], path.y[0]);
      return { path, gates: [], tolerance, firstHeight };
    };
    return this.lines.get(`${kind} ${width} ${solid}`, make);
  }

  /** Moves the location's station to the car, and gives its distance from the first point. */
  private locate(location: CourseLocation): number {
    cursor.station = location.station;
    cursor.project(this.path, location);
    location.station = cursor.station;
    location.waypoint = this.centre.nextPoint[location.station];
    query.x = location.x;
    query.y = location.y;
    this.road.locate(query);
    location.outside = query.outside;
    if (this.centre.deck && location.world) {
      const aside = beyondOwnDeck(this.centre, location.station, location.x, location.y);
      // Where two decks overlap on the map, `outside` may be of the other.
      if (aside > DECK_MARGIN * this.centre.halfWidth) location.outside = Math.max(query.outside, aside);
      if (this.isUnderDeck(location, location.station)) location.outside = Infinity;
    }
    location.inwardX = query.normalX;
    location.inwardY = query.normalY;
    return cursor.distance(this.path);
  }

  /** Moves a car that is on some part of the road to that part, if its station is on another. True if it did. */
  private changeStation(location: CourseLocation): boolean {
    const { centre } = this;
    const { x, y, z, station } = location;
    if (isBeside(centre, station, x, y) && !this.isUnderDeck(location, station)) return false;
    const found = nearestStation(centre, x, y, location.world ? z : Infinity);
    if (this.isUnderDeck(location, found)) return false;
    location.station = found;
    return true;
  }

  private isUnderDeck(location: CourseLocation, station: number): boolean {
    return location.world !== undefined && this.heightOver(location, station) < -DECK_DEPTH;
  }

  private isOnOtherDeck(location: CourseLocation, station: number): boolean {
    return Math.abs(this.heightOver(location, station)) > 1;
  }

  /** In half widths; 0 on a flat road. */
  private heightOver({ x, y, z }: CourseLocation, station: number): number {
    const { centre } = this;
    return centre.deck ? (z - deckHeight(centre, station, x, y)) / centre.halfWidth : 0;
  }
}
