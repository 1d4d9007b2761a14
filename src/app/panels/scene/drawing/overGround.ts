/** A material's settings for what lies on the ground, so that the two do not fight for depth. */
export const OVER_GROUND = { polygonOffset: true, polygonOffsetFactor: -2, polygonOffsetUnits: -4 };
