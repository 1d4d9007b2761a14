import { useFrame } from "@react-three/fiber";
import { type ReactElement, useEffect, useMemo } from "react";
import { live } from "../../../state/playback/live.ts";
import type { ShownCar } from "../../../state/playback/types.ts";
import { useViewSettings } from "../../../state/store/viewSettings.ts";
import { useRedraw } from "../drawing/redraw.ts";
import type { Solids } from "../drawing/Sightline.ts";
import { useDisposable } from "../drawing/useDisposable.ts";
import { Boost } from "../overlays/Boost.tsx";
import { Dust } from "../overlays/Dust.tsx";
import { Marks } from "../overlays/Marks.tsx";
import { Paths } from "../overlays/Paths.tsx";
import { Skids } from "../overlays/Skids.tsx";
import { CarMaterial } from "./CarMaterial.ts";
import { CarMesh, GHOSTLY } from "./CarMesh.tsx";
import { Lattice } from "./Lattice.ts";
import { Softness } from "./Softness.ts";
import { Springs } from "./Springs.tsx";
import { cursorSample, ghostSample, shownSample } from "./samples.ts";
import { useBody } from "./useBody.ts";

/** The brake lamps light at this much pedal. */
const LEAST_BRAKE = 0.05;

interface CarProps {
  car: ShownCar;
  /** Another car is the subject of the view. */
  ghostly: boolean;
  gradient: number;
  solids: Solids;
  /** The least width of a line on the ground, m. */
  hairline: number;
}

/** One car with all that belongs to it: its marks on the ground, its ghost and its paths. */
export function Car({ car, ghostly, gradient, solids, hairline }: CarProps): ReactElement {
  useRedraw();
  const overlays = useViewSettings((settings) => settings.overlays);
  const body = useBody(car);
  const ownMaterials = body.model?.materials;
  const { latticeSize, latticeRest, originHeight } = car.description;
  const restBox = JSON.stringify(latticeRest);
  const lattice = useMemo(
    () => (latticeSize > 0 && restBox ? new Lattice(latticeSize, JSON.parse(restBox)) : undefined),
    [latticeSize, restBox],
  );
  const softness = useDisposable(
    useMemo(() => lattice && new Softness(lattice, originHeight), [lattice, originHeight]),
  );
  const paint = useDisposable(useMemo(() => new CarMaterial(), []));
  const materials = useMemo(() => {
    const rigid = ghostly ? [GHOSTLY] : (ownMaterials ?? [paint]);
    return softness ? rigid.map((material) => softness.bend(material)) : rigid;
  }, [ghostly, ownMaterials, paint, softness]);
  useEffect(
    () => () => {
      if (softness) for (const material of materials) material.dispose();
    },
    [materials, softness],
  );
  useFrame(() => {
    const shown = live.car(car.id);
    if (shown?.particles) softness?.follow(shown.particles);
    paint.braking.value = Number(shown !== undefined && shown.now.read("brake") > LEAST_BRAKE);
  });

  const material = materials.length > 1 ? materials : materials[0];
  return (
    <group name={car.id}>
      <CarMesh
        car={car}
        at={shownSample}
        body={body}
        material={overlays.body ? material : undefined}
        ghostly={ghostly}
      >
        {lattice && overlays.springs && !ghostly && <Springs carId={car.id} lattice={lattice} />}
      </CarMesh>
      {!ghostly && <CarMesh car={car} at={ghostSample} body={body} material={GHOSTLY} ghostly />}
      <CarMesh car={car} at={cursorSample} body={body} material={GHOSTLY} ghostly />
      <Marks car={car} plain={ghostly} gradient={gradient} solids={solids} hairline={hairline} />
      {overlays.skids && <Skids car={car} solids={solids} />}
      {overlays.skids && <Dust car={car} />}
      <Boost car={car} />
      <Paths car={car} hairline={hairline} />
    </group>
  );
}
