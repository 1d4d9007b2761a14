import type { CarDescription } from "../models/model.ts";
import { type Road, RoadProbe } from "../world/road.ts";
import type { PlanarBody } from "./planar-body.ts";

const probe = new RoadProbe();

/** Keeps a planar body between a road's walls. They have no friction and no bounce, so it slides along. */
export class PlanarWalls {
  /** Forward and left of each corner, from the centre of mass. */
  private corners = new Float64Array(0);
  /** Yaw inertia per unit of mass, m². */
  private gyration = 1;
  private size = 0;

  configure({ length, width, center, centerOfMass, outline }: CarDescription, gyration: number): void {
    const box = [1, -1].flatMap((end) =>
      [1, -1].map((side) => [center[0] + (end * length) / 2, center[1] + (side * width) / 2]),
    );
    this.corners = new Float64Array(
      (outline ?? box).flatMap(([x, y]) => [x - centerOfMass[0], y - centerOfMass[1]]),
    );
    this.gyration = gyration;
    this.size = length + width;
  }

  /** Whether it touched one. */
  confine(body: PlanarBody, walls: Road): boolean {
    const { corners, gyration } = this;
    const { sin, cos } = body.heading;
    // A car that is further out than it could have driven was put there, and is left alone.
    const reach = this.size + (Math.abs(body.velocityX) + Math.abs(body.velocityY)) / body.stepRate;
    let touched = false;
    for (let at = 0; at < corners.length; at += 2) {
      const armX = corners[at] * cos - corners[at + 1] * sin;
      const armY = corners[at] * sin + corners[at + 1] * cos;
      probe.x = (body.x + armX) * body.slope.cos;
      probe.y = body.y + armY;
      walls.locate(probe);
      const { outside, normalX, normalY } = probe;
      if (!(outside > 0 && outside < reach)) continue;
      touched = true;
      body.x += normalX * outside;
      body.y += normalY * outside;
      const lever = armX * normalY - armY * normalX;
      const approach = -(body.velocityX * normalX + body.velocityY * normalY + body.yawRate * lever);
      const kick = Math.max(approach, 0) / (1 + (lever * lever) / gyration);
      body.velocityX += kick * normalX;
      body.velocityY += kick * normalY;
      body.yawRate += (kick * lever) / gyration;
    }
    return touched;
  }
}
