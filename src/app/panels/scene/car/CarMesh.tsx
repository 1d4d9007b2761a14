import { useFrame } from "@react-three/fiber";
import { type ReactElement, type ReactNode, useRef } from "react";
import { type Group, type InstancedMesh, type Material, Matrix4, MeshLambertMaterial } from "three";
import { live } from "../../../state/playback/live.ts";
import type { LiveCar, Sample, ShownCar } from "../../../state/playback/types.ts";
import { wheelGeometry } from "../body/wheelGeometry.ts";
import { LAYER } from "../drawing/Ink.tsx";
import { CarMaterial } from "./CarMaterial.ts";
import { OwnWheels } from "./OwnWheels.tsx";
import { placeWheel } from "./placeWheel.ts";
import type { Body } from "./useBody.ts";
import { wheelCount } from "./wheels.ts";

const WHEEL_MATERIAL = new CarMaterial();
/** Pushed back a little, so that it does not flicker where it lies exactly on the solid car. */
export const GHOSTLY = new MeshLambertMaterial({
  vertexColors: true,
  flatShading: true,
  transparent: true,
  opacity: 0.4,
  polygonOffset: true,
  polygonOffsetFactor: 1,
  polygonOffsetUnits: 4,
});

const WHEEL = wheelGeometry();
const matrix = new Matrix4();

interface CarMeshProps {
  car: ShownCar;
  /** Which of the car's moments to draw. */
  at: (car: LiveCar | undefined) => Sample | undefined;
  body: Body;
  /** Left out, the body is hidden. */
  material: Material | Material[] | undefined;
  ghostly: boolean;
  /** Drawn in the body's axes. */
  children?: ReactNode;
}

/** A body and its wheels, at one moment. */
export function CarMesh({ car, at, body, material, ghostly, children }: CarMeshProps): ReactElement {
  const whole = useRef<Group>(null);
  const chassis = useRef<Group>(null);
  const wheels = useRef<InstancedMesh>(null);
  const { originHeight } = car.description;
  useFrame(() => {
    if (!whole.current || !chassis.current || !wheels.current) return;
    const pose = at(live.car(car.id))?.pose;
    whole.current.visible = pose !== undefined;
    if (!pose) return;
    whole.current.position.fromArray(pose);
    chassis.current.quaternion.fromArray(pose, 3);
    for (let wheel = 0; wheel < wheels.current.count; wheel++)
      wheels.current.setMatrixAt(wheel, placeWheel(pose, car.description, wheel, matrix));
    wheels.current.instanceMatrix.needsUpdate = true;
  });
  const renderOrder = ghostly ? LAYER.ghost : 0;
  return (
    <group ref={whole}>
      <group ref={chassis}>
        {material && (
          <mesh
            geometry={body.geometry}
            material={material}
            position-z={-originHeight}
            renderOrder={renderOrder}
          />
        )}
        {children}
      </group>
      <instancedMesh
        ref={wheels}
        args={[WHEEL, undefined, wheelCount(car.description)]}
        material={ghostly ? GHOSTLY : WHEEL_MATERIAL}
        renderOrder={renderOrder + 0.5}
        frustumCulled={false}
        visible={body.wheels.length === 0}
      />
      {body.wheels.length > 0 && (
        <OwnWheels
          body={body}
          car={car.description}
          poseNow={() => at(live.car(car.id))?.pose}
          material={ghostly ? GHOSTLY : undefined}
          renderOrder={renderOrder + 0.5}
        />
      )}
    </group>
  );
}
