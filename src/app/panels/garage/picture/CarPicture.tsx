import { type ReactElement, useEffect, useRef } from "react";
import type { CarSpec } from "../../../../schema/models/index.ts";
import { describeCar } from "../../../../schema/spec.ts";
import { type BodySize, bodySizeOf } from "../../scene/body/styles.ts";
import { footprintOf, OVERHEAD, portrait, THREE_QUARTERS } from "./portrait.ts";

/** Pixels: about twice a card's, so that the browser smooths the edges. */
const [WIDTH, HEIGHT] = [352, 220];
const MOST_KEPT = 40;

/** By size and colour, oldest first. */
const kept = new Map<string, ImageData>();
let queue = Promise.resolve();

function paint(
  context: CanvasRenderingContext2D,
  size: BodySize,
  color: string,
  overhead: boolean,
): ImageData {
  const raster = portrait(size, color, [WIDTH, HEIGHT], overhead ? OVERHEAD : THREE_QUARTERS);
  context.putImageData(new ImageData(raster.pixels, WIDTH), 0, 0);
  // The footprint is filled beyond the picture's edge, so that only its blurred shadow shows.
  context.save();
  context.globalCompositeOperation = "destination-over";
  Object.assign(context, { shadowColor: "#000c", shadowBlur: 18, shadowOffsetX: 2 * WIDTH });
  context.beginPath();
  for (const { x, y } of footprintOf(size).map((corner) => raster.project(corner)))
    context.lineTo(x - 2 * WIDTH, y);
  context.fill();
  context.restore();
  return context.getImageData(0, 0, WIDTH, HEIGHT);
}

/** One picture a task, so that the page answers meanwhile. */
function inTurn(job: () => void): void {
  queue = queue
    .then(() => new Promise<void>((resolve) => setTimeout(resolve)))
    .then(job)
    .catch(reportError);
}

interface CarPictureProps {
  spec: CarSpec;
  color: string;
  overhead?: boolean;
}

/** A picture of the body that the scene builds for a car. It is drawn once it is in view, and needs no WebGL. */
export function CarPicture({ spec, color, overhead = false }: CarPictureProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext("2d", { willReadFrequently: true });
    if (!context) return;
    const size = bodySizeOf(describeCar(spec));
    const key = JSON.stringify([size, color, overhead]);
    const known = kept.get(key);
    if (known) return context.putImageData(known, 0, 0);
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      inTurn(() => {
        if (!context.canvas.isConnected) return;
        kept.set(key, paint(context, size, color, overhead));
        for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
      });
    });
    observer.observe(context.canvas);
    return () => observer.disconnect();
  }, [spec, color, overhead]);
  return <canvas ref={canvas} width={WIDTH} height={HEIGHT} />;
}
