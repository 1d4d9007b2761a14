import type { RoadShape } from "../../../../tracks/road-shape.ts";
import type { TrackSpec } from "../../../../tracks/track.ts";
import type { World } from "../../../../tracks/world.ts";
import { type Gantry, placeBoundary, placeGantries, placeMarkers } from "./placeMarkers.ts";
import { placePlants } from "./placePlants.ts";
import { type Prop, Site } from "./Site.ts";

export interface Placed {
  props: readonly Prop[];
  gantries: readonly Gantry[];
}

/** What stands beside a track. It follows from the track alone. A user's level has scenery of its own. */
export function placeScenery(track: TrackSpec, world: World, road: RoadShape | undefined): Placed {
  if (track.ground === false || track.mesh?.some((mesh) => "file" in mesh))
    return { props: [], gantries: [] };
  const site = new Site(track, world, road?.sections.length ? road : undefined);
  if (site.road) placeMarkers(site);
  else if (track.waypoint.length > 0 || track.mesh?.length) placeBoundary(site);
  placePlants(site);
  return { props: site.props, gantries: placeGantries(site) };
}
