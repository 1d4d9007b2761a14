import type { Triple } from "../../schema/param.ts";

/** What a level's material shows. Colours are linear. */
export interface Look {
  name: string;
  /** It stands in for triangles that have no material. */
  blank?: boolean;
  color: Triple;
  emissive: Triple;
  opacity: number;
  blended: boolean;
  /** Fainter pixels are left out; 0 keeps them all. */
  alphaCutoff: number;
  doubleSided: boolean;
  unlit: boolean;
  /** An index into `Scenery.pictures`. */
  picture?: number;
}

export interface Picture {
  image: ImageBitmap;
  /** Its mean colour, in sRGB. */
  mean: Triple;
  /** WebGL's constants, across and down. */
  wrap: readonly [number, number];
  /** Pixel art keeps its square pixels. */
  crisp: boolean;
}

/** One draw call: few enough triangles to reach the GPU quickly, and near each other, so that it can be culled. */
export interface Tile {
  /** An index into `Scenery.looks`. */
  look: number;
  positions: Float32Array;
  normals?: Float32Array;
  uvs?: Float32Array;
  /** Red, green, blue and alpha. */
  colors?: Float32Array;
  indices: Uint16Array;
  /** A 4×4 matrix for each copy, if it has several. */
  instances?: Float32Array;
  /** The sphere that holds it, with all its copies. */
  center: Triple;
  radius: number;
}

/** A level as it is drawn: in glTF's axes and the file's own unit. */
export interface Scenery {
  looks: Look[];
  pictures: Picture[];
  tiles: Tile[];
}
