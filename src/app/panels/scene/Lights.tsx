import type { ReactElement, Ref } from "react";
import type { DirectionalLight } from "three";
import type { Look } from "../../state/store/viewSettings.ts";
import { SUN } from "./ground/sun.ts";

const LIGHTS = {
  daylight: { sky: "#dcebff", ground: "#8a9070", sun: 1.7, fill: 1.35 },
  grid: { sky: "#ffffff", ground: "#4a5262", sun: 0, fill: 1.8 },
};

/** What shades cars, obstacles and levels. Each view moves the `fill` light with its camera. */
export function Lights({ look, fill }: { look: Look; fill: Ref<DirectionalLight> }): ReactElement {
  const lights = LIGHTS[look];
  return (
    <>
      <hemisphereLight color={lights.sky} groundColor={lights.ground} intensity={1.7} position={[0, 0, 1]} />
      <directionalLight color="#fff1d6" intensity={lights.sun} position={SUN} visible={lights.sun > 0} />
      <directionalLight ref={fill} intensity={lights.fill} />
    </>
  );
}
