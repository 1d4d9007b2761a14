/** Part of a mesh, with only the vertices that its triangles use. */
export interface Submesh {
  /** For each corner, its vertex's index within the part. */
  indices: Uint32Array;
  /** The part's values of an attribute of the whole mesh, which has `size` numbers a vertex. */
  pick(values: Float32Array, size: number): Float32Array;
}

/** Cuts parts out of one mesh. Each costs only its own size, however large the mesh is. */
export class SubmeshCutter {
  /** Each vertex's index within the part that is being cut, or −1. */
  private readonly renumbered: Int32Array;

  constructor(vertexCount: number) {
    this.renumbered = new Int32Array(vertexCount).fill(-1);
  }

  /** `corners` has three of the mesh's vertices for each triangle. */
  cut(corners: Uint32Array): Submesh {
    const { renumbered } = this;
    const used: number[] = [];
    const indices = corners.map((vertex) => {
      if (renumbered[vertex] < 0) renumbered[vertex] = used.push(vertex) - 1;
      return renumbered[vertex];
    });
    for (const vertex of used) renumbered[vertex] = -1;
    const pick = (values: Float32Array, size: number): Float32Array =>
      new Float32Array(size * used.length).map(
        (_, at) => values[size * used[Math.floor(at / size)] + (at % size)],
      );
    return { indices, pick };
  }
}
