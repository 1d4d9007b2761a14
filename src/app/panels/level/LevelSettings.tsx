import { type ReactElement, useMemo } from "react";
import { Color, SRGBColorSpace } from "three";
import type { Surface } from "../../../schema/surfaces.ts";
import type { LevelSpec } from "../../../tracks/track.ts";
import { levelOf } from "../../../worker/level/loaded.ts";
import { Button } from "../../plumbing/ui/Button.tsx";
import { TextField } from "../../plumbing/ui/TextField.tsx";
import { setLevelScale, setLevelSurface } from "../../state/levels/levelEdits.ts";
import { materialsByUse } from "../../state/levels/materialsByUse.ts";
import { suggestedScaleFor } from "../../state/levels/warnings.ts";
import { boxOf } from "../scene/meshes/meshBounds.ts";
import { NumberField } from "./NumberField.tsx";

interface LevelSettingsProps {
  level: LevelSpec;
  /** Its place among the track's meshes. */
  index: number;
  /** The track's own surface. */
  ground: Surface;
  /** The id of the list of surfaces to suggest. */
  surfaceList: string;
}

const FIGURE = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** The colour in which a material is drawn, since its name often says little. */
function swatchOf({ geometry }: LevelSpec, material: string | undefined): string | undefined {
  const { looks = [], pictures = [] } = levelOf(geometry)?.scenery ?? {};
  const look = looks.find(({ name }) => name === material);
  if (!look || look.blank) return undefined;
  const color = new Color().fromArray(look.color);
  if (look.picture !== undefined)
    color.multiply(new Color().setRGB(...pictures[look.picture].mean, SRGBColorSpace));
  return color.getStyle();
}

/** One level's scale, and the surface of each of its materials. */
export function LevelSettings({ level, index, ground, surfaceList }: LevelSettingsProps): ReactElement {
  const { file, scale, surface, materials, geometry } = level;
  const suggested = suggestedScaleFor(level);
  const listed = useMemo(() => materialsByUse(geometry), [geometry]);
  const { min, max } = boxOf(level);
  const surfaceRow = (
    material: string | undefined,
    own: Surface | undefined,
    otherwise: Surface,
  ): ReactElement => {
    const name = material === undefined ? "All others" : material || "No material";
    return (
      <li key={material ?? "\0"} className="row">
        <span className="level-swatch" style={{ background: swatchOf(level, material) }} />
        <span className={`truncate spacer ${material ? "" : "muted"}`} title={name}>
          {name}
        </span>
        <TextField
          className="field"
          aria-label={`Surface of ${name}`}
          list={surfaceList}
          placeholder={otherwise}
          value={own ?? ""}
          onCommit={(typed) => setLevelSurface(index, material, typed.trim() || undefined)}
        />
      </li>
    );
  };
  return (
    <section className="stack" aria-label={file}>
      <div className="row">
        <strong className="truncate spacer">{file}</strong>
        <NumberField label="Scale" value={scale} onCommit={(typed) => setLevelScale(index, typed)} />
      </div>
      <p className="muted">
        {FIGURE.format(max.x - min.x)} × {FIGURE.format(max.y - min.y)} m, with{" "}
        {(geometry.indices.length / 3).toLocaleString("en")} solid triangles
      </p>
      {suggested && (
        <div className="row">
          <p className="warn spacer">It seems to be in {suggested.unit}.</p>
          <Button onClick={() => setLevelScale(index, suggested.scale)}>Scale by {suggested.scale}</Button>
        </div>
      )}
      <ul className="stack level-surfaces" aria-label="The surface of each material">
        {listed.map((material) =>
          surfaceRow(
            material,
            Object.hasOwn(materials, material) ? materials[material] : undefined,
            surface ?? ground,
          ),
        )}
        {surfaceRow(undefined, surface, ground)}
      </ul>
      <p className="muted">
        Type any name for a surface. Each car has sliders for its grip, drag and roughness.
      </p>
    </section>
  );
}
