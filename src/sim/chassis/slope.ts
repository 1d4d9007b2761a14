import { atan2, cos, sin, square } from "../math/functions.ts";

/** A heading after the plane that it lies in is stretched along x. It does not wrap. */
function stretchHeading(heading: number, stretch: number): number {
  if (stretch === 1) return heading;
  const along = cos(heading);
  const across = sin(heading);
  return heading + atan2((1 - stretch) * across * along, stretch * square(along) + square(across));
}

/** The heading within a sloping plane that looks like this yaw from above. */
export const headingOnSlope = (yaw: number, slopeCos: number): number => stretchHeading(yaw, 1 / slopeCos);

/** How a heading within a sloping plane looks from above. */
export const yawOnSlope = (heading: number, slopeCos: number): number => stretchHeading(heading, slopeCos);
