import { MathUtils } from "three";
import { create } from "zustand";
import { DEGREE } from "../../../../core/constants.ts";
import type { Point, Range } from "../../../../schema/param.ts";
import { type CameraMode, useViewSettings } from "../../../state/store/viewSettings.ts";

/** Where the user has moved the camera to, from where its mode puts it. */
export interface Aim {
  /** Doublings of the picture's size. */
  zoom: number;
  /** The orbit camera's place: round from behind the car, and above the horizon, in radians. */
  around: number;
  above: number;
  /** How far the course camera is from the course's middle, m. */
  pan: Point;
}

export const ABOVE_RANGE: Range = [2 * DEGREE, 88 * DEGREE];

/** A whole circuit needs more zoom than a car does. */
export const zoomRange = (camera: CameraMode): Range => (camera === "course" ? [-2, 8] : [-3, 1]);

const AT_FIRST: Aim = { zoom: 0, around: 135 * DEGREE, above: 18 * DEGREE, pan: [0, 0] };

export const useAim = create<Aim>(() => AT_FIRST);

export function setCamera(camera: CameraMode): void {
  useAim.setState(AT_FIRST);
  useViewSettings.setState({ camera });
}

export function zoomBy(doublings: number): void {
  const range = zoomRange(useViewSettings.getState().camera);
  useAim.setState(({ zoom }) => ({ zoom: MathUtils.clamp(zoom + doublings, ...range) }));
}

export function orbitBy(around: number, above: number): void {
  useAim.setState((aim) => ({
    around: MathUtils.euclideanModulo(aim.around + around + Math.PI, 2 * Math.PI) - Math.PI,
    above: MathUtils.clamp(aim.above + above, ...ABOVE_RANGE),
  }));
}

export const panBy = (x: number, y: number): void =>
  useAim.setState(({ pan }) => ({ pan: [pan[0] + x, pan[1] + y] }));
