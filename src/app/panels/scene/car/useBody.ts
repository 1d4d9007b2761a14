import { useEffect, useMemo } from "react";
import { restoreBody, useOwnBodies } from "../../../state/bodies/ownBodies.ts";
import { hasWheelRadius } from "../../../state/bodies/wheelSizes.ts";
import type { ShownCar } from "../../../state/playback/types.ts";
import { bodyGeometry } from "../body/bodyGeometry.ts";
import { type BodyFit, fitToBox, fitToWheels } from "../body/fitBody.ts";
import { OwnModel } from "../body/OwnModel.ts";
import { type BodySize, bodySizeOf } from "../body/styles.ts";
import { useDisposable } from "../drawing/useDisposable.ts";

export interface Body extends BodyFit {
  /** The user's own, if the car has one. */
  readonly model: OwnModel | undefined;
}

/** The user's own body for a car, or else one made from its proportions. Most sliders leave it as it is. */
export function useBody({ id, color, description, spec }: ShownCar): Body {
  const own = useOwnBodies((bodies) => bodies[id]);
  useEffect(() => void restoreBody(id), [id]);
  const size = JSON.stringify(bodySizeOf(description));
  const model = useDisposable(useMemo(() => own && new OwnModel(own.model, own.frame), [own]));
  const hasRadius = hasWheelRadius(spec);
  const fit = useMemo((): BodyFit => {
    const sizes: BodySize = JSON.parse(size);
    if (!own || !model) return { geometry: bodyGeometry(sizes, color), wheels: [] };
    const { wheels } = own.model;
    return wheels.length > 0
      ? fitToWheels(model.body, wheels, own.frame, sizes, hasRadius)
      : fitToBox(model.body, own.frame, sizes);
  }, [own, model, size, color, hasRadius]);
  useDisposable(fit.geometry);
  return { ...fit, model };
}
