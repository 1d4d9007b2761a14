import { type BufferGeometry, type Camera, Matrix3, type Matrix4, Vector3 } from "three";

/** What is known of a surface at one pixel, in the world's axes. */
export interface Fragment {
  readonly normal: Vector3;
  /** Toward the camera. */
  readonly view: Vector3;
  /** Linear red, green and blue. */
  readonly color: Vector3;
  /** As the geometry's attribute: gloss, glow and brake glow. */
  readonly finish: Vector3;
}

/** Changes a fragment's `color` to the light that leaves it. */
export type Shader = (fragment: Fragment) => void;

interface Vertex {
  /** In pixels, and then depth. */
  readonly screen: Vector3;
  readonly normal: Vector3;
  readonly view: Vector3;
}

/** Draws a car's geometry into pixels, with a depth buffer and no GPU. The rest stays transparent. */
export class Raster {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
  private readonly depths: Float32Array;
  private readonly camera: Camera;
  private readonly shade: Shader;
  /** That of the triangle being filled. */
  private readonly color = new Vector3();
  private readonly fragment: Fragment = {
    normal: new Vector3(),
    view: new Vector3(),
    color: new Vector3(),
    finish: new Vector3(),
  };

  constructor(width: number, height: number, camera: Camera, shade: Shader) {
    this.width = width;
    this.height = height;
    this.camera = camera;
    this.shade = shade;
    this.pixels = new Uint8ClampedArray(4 * width * height);
    this.depths = new Float32Array(width * height).fill(Infinity);
  }

  /** Turns a point of the world into its place in the picture. */
  project(point: Vector3): Vector3 {
    const { x, y, z } = point.project(this.camera);
    return point.set(((1 + x) * this.width) / 2, ((1 - y) * this.height) / 2, z);
  }

  draw({ attributes, index }: BufferGeometry, placement: Matrix4): void {
    const turn = new Matrix3().getNormalMatrix(placement);
    const vertices = Array.from({ length: attributes.position.count }, (_, at): Vertex => {
      const point = new Vector3().fromBufferAttribute(attributes.position, at).applyMatrix4(placement);
      const normal = new Vector3().fromBufferAttribute(attributes.normal, at).applyNormalMatrix(turn);
      return {
        normal,
        view: this.camera.position.clone().sub(point).normalize(),
        screen: this.project(point),
      };
    });
    const corners = index?.array ?? [];
    for (let at = 0; at < corners.length; at += 3) {
      this.color.fromBufferAttribute(attributes.color, corners[at]);
      this.fragment.finish.fromBufferAttribute(attributes.finish, corners[at]);
      this.fill(vertices[corners[at]], vertices[corners[at + 1]], vertices[corners[at + 2]]);
    }
  }

  private fill(first: Vertex, second: Vertex, third: Vertex): void {
    const { width, height, depths, pixels, fragment } = this;
    const [a, b, c] = [first.screen, second.screen, third.screen];
    const area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    // With y running down, a triangle that faces the camera has a negative area.
    if (!(area < 0)) return;
    const left = Math.max(Math.ceil(Math.min(a.x, b.x, c.x)), 0);
    const right = Math.min(Math.max(a.x, b.x, c.x), width - 1);
    const bottom = Math.min(Math.max(a.y, b.y, c.y), height - 1);
    for (let y = Math.max(Math.ceil(Math.min(a.y, b.y, c.y)), 0); y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const u = ((b.x - x) * (c.y - y) - (b.y - y) * (c.x - x)) / area;
        const v = ((c.x - x) * (a.y - y) - (c.y - y) * (a.x - x)) / area;
        const w = 1 - u - v;
        const depth = u * a.z + v * b.z + w * c.z;
        const at = y * width + x;
        if (u < 0 || v < 0 || w < 0 || depth >= depths[at]) continue;
        depths[at] = depth;
        blend(fragment.normal, first.normal, u, second.normal, v, third.normal, w).normalize();
        blend(fragment.view, first.view, u, second.view, v, third.view, w);
        fragment.color.copy(this.color);
        this.shade(fragment);
        // The square root is close enough to sRGB's curve.
        pixels[4 * at] = 255 * Math.sqrt(fragment.color.x);
        pixels[4 * at + 1] = 255 * Math.sqrt(fragment.color.y);
        pixels[4 * at + 2] = 255 * Math.sqrt(fragment.color.z);
        pixels[4 * at + 3] = 255;
      }
    }
  }
}

const blend = (out: Vector3, a: Vector3, u: number, b: Vector3, v: number, c: Vector3, w: number): Vector3 =>
  out.copy(a).multiplyScalar(u).addScaledVector(b, v).addScaledVector(c, w);
