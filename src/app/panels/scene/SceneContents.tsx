import { useThree } from "@react-three/fiber";
import { type ReactElement, useMemo } from "react";
import { sceneWorld } from "../../state/levels/sceneWorld.ts";
import { useLive } from "../../state/playback/status.ts";
import { useViewSettings } from "../../state/store/viewSettings.ts";
import type { CourseMap } from "./camera/courseMap.ts";
import { reliefOf } from "./camera/relief.ts";
import { withRoadWalls } from "./camera/roadWalls.ts";
import { Car } from "./car/Car.tsx";
import { useRedraw } from "./drawing/redraw.ts";
import { gradientOf, Track } from "./ground/Track.tsx";
import type { View } from "./layout.ts";
import { usePacing } from "./usePacing.ts";
import { ViewRenderer } from "./ViewRenderer.tsx";
import { useShowsWaypoints } from "./waypoints/drawWaypoints.ts";
import { Waypoints } from "./waypoints/Waypoints.tsx";

/** Everything in the picture, in the simulation's own axes: z is up. */
export function SceneContents({
  views,
  map,
}: {
  views: readonly View[];
  map: CourseMap | undefined;
}): ReactElement {
  // It renders, and so redraws, when any view setting changes, and when resizing wipes the canvas.
  const { look } = useViewSettings();
  useThree(({ size }) => size);
  useRedraw();
  usePacing();
  const cars = useLive((status) => status.cars);
  const track = useLive((status) => status.track);
  const showsWaypoints = useShowsWaypoints();
  const gradient = gradientOf(track);
  const world = sceneWorld(track);
  const solids = useMemo(() => withRoadWalls(world, track.road), [world, track.road]);
  const relief = useMemo(() => reliefOf(world), [world]);
  // What all views share is sized by the geometric mean, which lies between a toy and a truck.
  const meanCarLength = cars.reduce(
    (mean, { description }) => mean * description.length ** (1 / cars.length),
    1,
  );
  const hairlineFor = (carLength: number): number => (map ? 1.4 * map.metresAPixel : 0.02 * carLength);
  const hairline = hairlineFor(meanCarLength);
  const subject = views[0]?.shared && !map ? views[0].car : undefined;
  return (
    <>
      <Track track={track} look={look} carLength={meanCarLength} hairline={map ? hairline : 0} />
      {showsWaypoints && <Waypoints waypoints={track.waypoint} gradient={gradient} hairline={hairline} />}
      <ViewRenderer look={look} views={views} map={map} gradient={gradient} solids={solids} relief={relief}>
        {cars.map((car) => (
          <Car
            key={car.id}
            car={car}
            ghostly={subject !== undefined && car.id !== subject.id}
            gradient={gradient}
            solids={solids}
            hairline={hairlineFor((subject ?? car).description.length)}
          />
        ))}
      </ViewRenderer>
    </>
  );
}
