import { useFrame, useThree } from "@react-three/fiber";
import { type ReactElement, type ReactNode, useEffect, useMemo, useRef } from "react";
import { type Camera, type DirectionalLight, Fog, type Group } from "three";
import { live } from "../../state/playback/live.ts";
import { type Look, useViewSettings } from "../../state/store/viewSettings.ts";
import { useAim } from "./camera/aim.ts";
import type { CourseMap } from "./camera/courseMap.ts";
import { Rig, sizeOf } from "./camera/Rig.ts";
import type { Relief } from "./camera/relief.ts";
import { shownSample, shownTime } from "./car/samples.ts";
import { requestRedraw } from "./drawing/redraw.ts";
import type { Solids } from "./drawing/Sightline.ts";
import { HAZE } from "./ground/colors.ts";
import { aimGrid, gridCell } from "./ground/groundMaterial.ts";
import { Lights } from "./Lights.tsx";
import type { View } from "./layout.ts";
import { placeTags } from "./Tags.tsx";
import { keepInSight } from "./trackside/propMaterial.ts";

interface ViewRendererProps {
  look: Look;
  views: readonly View[];
  /** Given while the course camera is on. */
  map: CourseMap | undefined;
  gradient: number;
  solids: Solids;
  relief: Relief;
  /** A group for each car, named by its id. */
  children: ReactNode;
}

/** The side of a view's grid squares, m. */
export const cellOf = (view: View, map: CourseMap | undefined): number =>
  gridCell(map ? 50 * map.metresAPixel : view.car.description.length);

/** Draws the one scene once for each view, with that view's camera and cars. */
export function ViewRenderer({
  look,
  views,
  map,
  gradient,
  solids,
  relief,
  children,
}: ViewRendererProps): ReactElement {
  const cars = useRef<Group>(null);
  const fill = useRef<DirectionalLight>(null);
  const rigs = useMemo((): Rig[] => [], []);
  const fog = useMemo(() => new Fog(HAZE[look]), [look]);
  const scene = useThree((state) => state.scene);
  useEffect(() => {
    scene.fog = fog;
    return useAim.subscribe(requestRedraw);
  }, [scene, fog]);

  const cameraFor = (view: View, rig: Rig): Camera | undefined => {
    const { camera: mode } = useViewSettings.getState();
    if (map || mode === "course") return map && rig.overlook(map, gradient, relief.height, fog);
    const car = live.car(view.car.id);
    const sample = shownSample(car);
    const framing = {
      mode,
      time: shownTime(car),
      aim: useAim.getState(),
      aspect: view.width / view.height,
      solids,
      sight: relief.sight,
    };
    return sample && rig.follow(sample, view.car.description, framing, fog);
  };

  useFrame(({ gl, size }) => {
    gl.setClearColor(fog.color);
    gl.setScissorTest(views.length > 1);
    views.forEach((view, index) => {
      rigs[index] ??= new Rig();
      const camera = cameraFor(view, rigs[index]);
      if (!camera) return;
      for (const car of cars.current?.children ?? []) car.visible = view.shared || car.name === view.car.id;
      const bottom = size.height - view.top - view.height;
      gl.setViewport(view.left, bottom, view.width, view.height);
      gl.setScissor(view.left, bottom, view.width, view.height);
      aimGrid(camera.position, cellOf(view, map));
      keepInSight(camera, rigs[index].subject, sizeOf(view.car.description));
      // Over the camera's left shoulder, so that the side in view is never the dark one.
      fill.current?.position.set(-0.65, 0.55, 0.7).applyQuaternion(camera.quaternion);
      gl.render(scene, camera);
      if (view.shared) placeTags(camera, view);
    });
  }, 1);

  return (
    <>
      <Lights look={look} fill={fill} />
      <group ref={cars}>{children}</group>
    </>
  );
}
