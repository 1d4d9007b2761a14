import type { StateArchive } from "../../core/state.ts";
import { archiveFields } from "../../runtime/state.ts";
import type { World } from "../../tracks/world.ts";

/** Where a car is on its course. The course moves it on after each step. */
export class CourseLocation {
  /** The ground, for a car that rides a track with hills or decks. Other cars go by the map alone. */
  world: World | undefined;
  x = 0;
  y = 0;
  z = 0;
  lastX = 0;
  lastY = 0;
  /** Metres along this lap; negative before the line. */
  distance = 0;
  /** The index of the waypoint, or of the road's point, that is aimed at. */
  waypoint = 0;
  /** The share of the last step at which it crossed the finish, or −1. */
  finish = -1;
  /** Metres beyond the edge of the road, or of the way to the waypoint. */
  outside = 0;
  /** 1 once this lap cannot count. */
  invalid = 0;

  /** On a road: its station, the last at which it was on the road, and the metres saved since it left. */
  station = 0;
  lastOnRoad = 0;
  distanceSaved = 0;
  /** The way into the road from its nearest edge. */
  inwardX = 0;
  inwardY = 0;

  /** Among waypoints: where this leg began, and 1 once it has been outside the last one this lap. */
  legX = 0;
  legY = 0;
  legZ = 0;
  finishArmed = 0;

  archive(state: StateArchive): void {
    archiveFields(
      state,
      this,
      "x",
      "y",
      "z",
      "lastX",
      "lastY",
      "distance",
      "waypoint",
      "finish",
      "outside",
      "invalid",
      "station",
      "lastOnRoad",
      "distanceSaved",
      "inwardX",
      "inwardY",
      "legX",
      "legY",
      "legZ",
      "finishArmed",
    );
  }
}
