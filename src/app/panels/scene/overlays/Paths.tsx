import { useFrame } from "@react-three/fiber";
import { type ReactElement, useMemo } from "react";
import { Color, type Vector3 } from "three";
import { COLUMN, POSE_AT } from "../../../../worker/live/row.ts";
import { live } from "../../../state/playback/live.ts";
import { useLive } from "../../../state/playback/status.ts";
import type { ShownCar } from "../../../state/playback/types.ts";
import { useViewSettings } from "../../../state/store/viewSettings.ts";
import { shownTime } from "../car/samples.ts";
import { Ink } from "../drawing/Ink.tsx";
import { ribbon, type Stroke, Trail } from "./Trail.ts";

const OLD = new Color("#d5dbe5");
/** Under each line, so that it shows on light ground too. */
const EDGE = new Color("#05070a");
const INTERVAL = 1 / 31; // s
const DASHES_A_SECOND = 7.5;
/** The line behind a car in a shared view is one to two times this long, s. */
const TAIL = 10;

/**
 * The line that a car takes. In a loop it is drawn whole, over the dashed line from before the change;
 * in a shared view it trails the car, so that the lines can be compared.
 */
export function Paths({ car, hairline }: { car: ShownCar; hairline: number }): ReactElement {
  const { originHeight, length } = car.description;
  const { old, fresh } = useMemo(() => {
    const band = {
      slot: POSE_AT,
      lay(point: Vector3, up: Vector3): boolean {
        point.addScaledVector(up, 0.02 * length - originHeight);
        return true;
      },
      width: Math.max(0.024 * length, 1.5 * hairline),
    };
    const edged =
      (color: Color): Stroke =>
      (mesh, rows, from, to) => {
        ribbon(mesh.paint(EDGE, 0.45), rows, { from, to, ...band, width: 1.7 * band.width });
        ribbon(mesh.paint(color, 0.95), rows, { from, to, ...band });
      };
    const [solid, dash] = [edged(new Color(car.color)), edged(OLD)];
    const dashed: Stroke = (mesh, rows, from, to) => {
      if ((rows.at(to, COLUMN.t) * DASHES_A_SECOND) % 1 < 0.6) dash(mesh, rows, from, to);
    };
    return { old: new Trail(dashed, INTERVAL), fresh: new Trail(solid, INTERVAL) };
  }, [originHeight, length, hairline, car.color]);
  useFrame(() => {
    const shown = live.car(car.id);
    const { loop, cars } = useLive.getState();
    const { shared, camera } = useViewSettings.getState();
    const time = shownTime(shown);
    const { from, to } = loop ?? { from: (Math.floor(time / TAIL) - 1) * TAIL, to: time };
    const wanted = loop || camera === "course" || (shared && cars.length > 1);
    old.show(shown?.before, from, to);
    fresh.show(wanted ? shown?.history : undefined, from, to);
  });
  return (
    <>
      <Ink of={old.mesh} layer="course" />
      <Ink of={fresh.mesh} layer="path" />
    </>
  );
}
