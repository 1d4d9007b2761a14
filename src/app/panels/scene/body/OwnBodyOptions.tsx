import { RedoDot, RotateCcw, Ruler, Upload, X } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { reversed, tipped, turned } from "../../../../formats/car-model/frame.ts";
import {
  describeSizes,
  inMetres,
  planOf,
  scaledSizes,
  type WheelSizes,
} from "../../../../formats/car-model/measure.ts";
import { isLevelName } from "../../../../formats/identify.ts";
import { describeCar } from "../../../../schema/spec.ts";
import { Button } from "../../../plumbing/ui/Button.tsx";
import { FileButton } from "../../../plumbing/ui/FileButton.tsx";
import { restoreBody, setBody, turnBody, useOwnBodies } from "../../../state/bodies/ownBodies.ts";
import { missingTexturesOf } from "../../../state/bodies/textures.ts";
import { sizeChanges, takeSizes } from "../../../state/bodies/wheelSizes.ts";
import { notifyError } from "../../../state/store/notices.ts";
import type { BenchCar } from "../../../state/store/types.ts";
import { useEditedCar } from "../../../state/store/workbench.ts";

function SizeOffers({ car, sizes }: { car: BenchCar; sizes: WheelSizes }): ReactElement {
  const { spec } = car.document.current;
  const own = inMetres(sizes);
  const inProportion = scaledSizes(sizes, describeCar(spec).wheelbase / sizes.wheelbase);
  return (
    <div className="row">
      <Button
        icon={Ruler}
        title="Give the car the model's wheelbase, track and wheel radius"
        disabled={!sizeChanges(spec, own)}
        onClick={() => takeSizes(car.id, own)}
      >
        Use sizes
      </Button>
      <Button
        title="Keep the car's wheelbase, and give it a track and a wheel radius in the model's proportions"
        disabled={!sizeChanges(spec, inProportion)}
        onClick={() => takeSizes(car.id, inProportion)}
      >
        Use proportions
      </Button>
    </div>
  );
}

/** What is chosen here is the car's, whatever its size. */
async function choose(car: BenchCar, files: readonly File[]): Promise<void> {
  const { importBody, importTextures } = await import("../../../state/bodies/importBody.ts");
  const model = files.find(({ name }) => isLevelName(name));
  await (model ? importBody(car, { model, others: files }) : importTextures(files));
}

export function OwnBodyOptions(): ReactElement {
  const car = useEditedCar();
  const body = useOwnBodies((bodies) => bodies[car.id]);
  useEffect(() => void restoreBody(car.id), [car.id]);
  const wheels = body?.model.wheels ?? [];
  const sizes = body && wheels.length > 0 ? planOf(wheels, body.frame) : undefined;
  const missing = body && missingTexturesOf(body.model);
  return (
    <section className="stack own-body" aria-label="Your own body">
      <p className="muted truncate">
        {body ? `${car.name} wears ${body.file}` : `Your own model on ${car.name}`}
      </p>
      <div className="row">
        <FileButton icon={Upload} multiple onFiles={(files) => choose(car, files).catch(notifyError)}>
          {body ? ".glb" : "Choose a .glb"}
        </FileButton>
        {body && (
          <>
            <Button
              icon={RotateCcw}
              title={sizes ? "A half turn" : "A quarter turn"}
              onClick={() => turnBody(car.id, sizes ? reversed : turned)}
            >
              Turn
            </Button>
            <Button icon={X} onClick={() => setBody(car.id, undefined)}>
              Remove
            </Button>
          </>
        )}
        {body && !sizes && (
          <Button icon={RedoDot} title="A quarter turn, nose down" onClick={() => turnBody(car.id, tipped)}>
            Tip forward
          </Button>
        )}
      </div>
      {missing && <p className="warn">It lacks {missing}.</p>}
      {body && (
        <p className="muted">
          {sizes ? `${wheels.length} wheels: ${describeSizes(sizes)}` : "No wheels were found in it."}
        </p>
      )}
      {sizes && car.spec.model !== "arcade" && <SizeOffers car={car} sizes={sizes} />}
    </section>
  );
}
