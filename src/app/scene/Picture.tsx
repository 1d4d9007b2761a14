import { Canvas } from "@react-three/fiber";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import type { WebGLRenderer } from "three";
import { Button } from "../ui/Button.tsx";
import { requestRedraw } from "./drawing/redraw.ts";

/** How long the browser gets to give a lost context back, before a new one is made, ms. */
const PATIENCE = 1500;
/** A GPU that keeps failing is left alone until the user asks. */
const MOST_RETRIES = 3;

/** The canvas, which comes back by itself after a lost context. */
export function Picture({ children }: { children: ReactNode }): ReactElement {
  const [attempt, setAttempt] = useState(0);
  const [lost, setLost] = useState(false);
  useEffect(() => {
    if (!lost || attempt >= MOST_RETRIES) return;
    const timer = setTimeout(() => setAttempt(attempt + 1), PATIENCE);
    return () => clearTimeout(timer);
  }, [lost, attempt]);

  const watch = ({ domElement: canvas }: WebGLRenderer): void => {
    const recover = (): void => {
      setLost(false);
      requestRedraw();
    };
    // A canvas that was replaced loses its context too.
    canvas.addEventListener("webglcontextlost", () => canvas.isConnected && setLost(true));
    canvas.addEventListener("webglcontextrestored", recover);
    recover();
  };

  return (
    <>
      <Canvas
        key={attempt}
        className="scene-canvas"
        role="img"
        aria-label="The cars on the track. The plots give the same motion as figures."
        flat
        frameloop="never"
        gl={{ alpha: false, stencil: false }}
        resize={{ scroll: false }}
        onCreated={({ gl }) => watch(gl)}
      >
        {children}
      </Canvas>
      {lost && (
        <div className="scene-message empty" role="status">
          <p>The graphics driver dropped the picture. The cars drive on, and nothing is lost.</p>
          <Button onClick={() => setAttempt(attempt + 1)}>Restore the picture</Button>
        </div>
      )}
    </>
  );
}
