import { type ReactElement, useMemo } from "react";
import { BufferAttribute, BufferGeometry, EdgesGeometry, LineBasicMaterial, Vector3 } from "three";
import type { Surface } from "../../../../schema/surfaces.ts";
import type { InlineMeshSpec } from "../../../../tracks/track.ts";
import type { Look } from "../../../state/store/viewSettings.ts";
import { useDisposable } from "../drawing/useDisposable.ts";
import { PAINT, solidColor } from "../ground/colors.ts";
import { griddedMaterial } from "./griddedMaterial.ts";
import { boxOf } from "./meshBounds.ts";

/** Faces that meet at more than this have a line between them, as the mesh's rim has, degrees. */
const CREASE = 35;
/** Finding the edges of more would hold up the page. */
const MOST_OUTLINED = 10_000;
const OUTLINE = new LineBasicMaterial({ color: PAINT.line, transparent: true, opacity: 0.55 });

/** Corners are stored from `anchor`, as floats are too coarse far from the origin. */
function geometryOf({ vertices, triangles }: InlineMeshSpec, anchor: Vector3): BufferGeometry {
  const [positions, corner] = [new Float32Array(3 * vertices.length), new Vector3()];
  vertices.forEach((vertex, index) => {
    corner
      .fromArray(vertex)
      .sub(anchor)
      .toArray(positions, 3 * index);
  });
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setIndex(new BufferAttribute(new Uint32Array(triangles.flat()), 1));
}

interface InlineMeshProps {
  mesh: InlineMeshSpec;
  surface: Surface;
  look: Look;
}

/** Triangles that the track file lists, in their surface's colour. */
export function InlineMesh({ mesh, surface, look }: InlineMeshProps): ReactElement {
  const { anchor, faces, edges } = useMemo(() => {
    // On round figures, so that the grids of two meshes meet.
    const anchor = boxOf(mesh).getCenter(new Vector3()).divideScalar(100).round().multiplyScalar(100);
    const faces = geometryOf(mesh, anchor);
    const edges = mesh.triangles.length <= MOST_OUTLINED ? new EdgesGeometry(faces, CREASE) : undefined;
    return { anchor, faces, edges };
  }, [mesh]);
  const material = useMemo(() => griddedMaterial(solidColor(surface, look)), [surface, look]);
  useDisposable(edges);
  return (
    <group position={anchor}>
      <mesh geometry={useDisposable(faces)} material={useDisposable(material)} />
      {edges && <lineSegments geometry={edges} material={OUTLINE} />}
    </group>
  );
}
