import { useFrame } from "@react-three/fiber";
import { type ReactElement, useMemo } from "react";
import { Color } from "three";
import { live } from "../../../state/playback/live.ts";
import type { ShownCar } from "../../../state/playback/types.ts";
import { useViewSettings } from "../../../state/store/viewSettings.ts";
import { shownSample } from "../car/samples.ts";
import { Ink } from "../drawing/Ink.tsx";
import { Pen } from "../drawing/Pen.ts";
import type { Solids } from "../drawing/Sightline.ts";
import { SUN } from "../ground/sun.ts";
import { aimedAtIn, drawAimedAt, useShowsWaypoints } from "../waypoints/drawWaypoints.ts";
import { drawCenterOfMass, drawForces, drawLoads, drawVelocity } from "./drawMarks.ts";
import { drawCoils, drawRollAxis, drawWheelPlanes } from "./drawSetup.ts";
import { drawShadow } from "./drawShadow.ts";
import { Stance } from "./Stance.ts";

interface MarksProps {
  car: ShownCar;
  /** Only what finds the car: its forces would clutter another's view. */
  plain: boolean;
  gradient: number;
  solids: Solids;
  hairline: number;
}

/** The physics made visible around one car, drawn afresh for each picture. */
export function Marks({ car, plain, gradient, solids, hairline }: MarksProps): ReactElement {
  const { shadow, onGround, onTop, stance } = useMemo(
    () => ({ shadow: new Pen(), onGround: new Pen(), onTop: new Pen(), stance: new Stance() }),
    [],
  );
  const color = useMemo(() => new Color(car.color), [car.color]);
  const showsWaypoints = useShowsWaypoints();
  useFrame(() => {
    const sample = shownSample(live.car(car.id));
    const { overlays, look } = useViewSettings.getState();
    shadow.clear();
    onGround.clear();
    onTop.clear();
    if (sample) {
      const subject = { sample, car: car.description, stance, solids, color };
      stance.take(sample, car.description, solids);
      shadow.anchor.copy(stance.origin);
      onGround.anchor.copy(stance.origin);
      onTop.anchor.copy(stance.origin);
      const aimedAt = aimedAtIn(sample);
      if (aimedAt && showsWaypoints) drawAimedAt(onGround, aimedAt, color, gradient, hairline);
      if (!plain && stance.hasGround) drawShadow(shadow, subject, look === "daylight" ? SUN : undefined);
      if (overlays.velocity) drawVelocity(onGround, subject);
      if (!plain && overlays.loads && stance.touches) drawLoads(onGround, subject);
      if (!plain && overlays.forces) drawForces(onGround, subject);
      if (!plain && overlays.springs && "alignment" in car.spec) drawWheelPlanes(onTop, subject);
      if (!plain && overlays.springs && car.spec.model === "suspension") {
        drawCoils(onTop, subject, car.spec);
        drawRollAxis(onTop, subject, car.spec);
      }
      if (!plain && overlays.centerOfMass) drawCenterOfMass(onTop, subject);
    }
    shadow.flush();
    onGround.flush();
    onTop.flush();
  });
  return (
    <>
      <Ink of={shadow} layer="shadows" />
      <Ink of={onGround} layer="marks" />
      <Ink of={onTop} layer="onTop" />
    </>
  );
}
