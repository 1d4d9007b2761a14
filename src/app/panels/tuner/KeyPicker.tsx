import { type ReactElement, useState } from "react";
import { slidersOf } from "../../../lab/tuner/axis.ts";
import type { CarSpec } from "../../../schema/models/index.ts";
import { modelOf } from "../../../schema/spec.ts";
import { ownSurfaces } from "../../../schema/surfaces.ts";
import { readerOf } from "../../../schema/values.ts";
import type { BenchCar } from "../../state/store/types.ts";
import { toggled, useTunerSettings } from "../../state/tuner/settings.ts";
import { findRows, firstRows, type Section, sectionsOf } from "../sliders/rows.ts";
import { labelOf } from "./words.ts";

/** The rows that the tuner can move, each once, in the sections of the slider panel. */
export function movableSections(spec: CarSpec, query = ""): Section[] {
  const model = modelOf(spec);
  const surfaces = ownSurfaces(spec);
  const sections = query.trim()
    ? [{ title: "Found", rows: findRows(model, query.trim(), surfaces) }]
    : [{ title: "First sliders", rows: firstRows(model) }, ...sectionsOf(model, surfaces)];
  const left = new Set(slidersOf(spec).keys());
  return sections
    .map(({ title, rows }) => ({ title, rows: rows.filter(({ key }) => left.delete(key)) }))
    .filter(({ rows }) => rows.length > 0);
}

interface KeyPickerProps {
  spec: CarSpec;
  free: readonly string[];
  onChange(free: string[]): void;
}

export function KeyPicker({ spec, free, onChange }: KeyPickerProps): ReactElement {
  const [query, setQuery] = useState("");
  const sections = movableSections(spec, query);
  const car = readerOf(spec);
  return (
    <section className="tune-keys" aria-label="What may move">
      <div className="row">
        <h3>May move</h3>
        <input
          className="field spacer"
          type="search"
          placeholder="Find"
          aria-label="Find a parameter"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
      </div>
      <div className="tune-key-list">
        {sections.length === 0 && <p className="muted">No parameter has those words.</p>}
        {sections.map(({ title, rows }) => (
          <fieldset key={title}>
            <legend className="muted">{title}</legend>
            {rows.map(({ key, label, param }) => {
              const idle = param.inactive?.(car);
              return (
                <label
                  key={key}
                  className={`row ${idle ? "muted" : ""}`}
                  title={`${key}: ${idle ?? param.help}`}
                >
                  <input
                    type="checkbox"
                    value={key}
                    checked={free.includes(key)}
                    onChange={() => onChange(toggled(free, key))}
                  />
                  {label}
                </label>
              );
            })}
          </fieldset>
        ))}
      </div>
      {free.length > 0 && (
        <div className="tune-chosen">
          {free.map((key) => (
            <button
              key={key}
              type="button"
              aria-label={`Fix ${labelOf(spec, key)}`}
              onClick={() => onChange(toggled(free, key))}
            >
              {labelOf(spec, key)} ×
            </button>
          ))}
        </div>
      )}
    </section>
  );
}

const NONE: readonly string[] = [];

/** The keys that are ticked for a car's model, as `KeyPicker` takes them. */
export function useFreeKeys({ document }: BenchCar): KeyPickerProps {
  const { spec } = document.current;
  const ticked = useTunerSettings(({ free }) => free[spec.model] ?? NONE);
  // Another car of this model may have had surfaces that this one lacks.
  const sliders = slidersOf(spec);
  return {
    spec,
    free: ticked.every((key) => sliders.has(key)) ? ticked : ticked.filter((key) => sliders.has(key)),
    onChange: (keys) => useTunerSettings.setState(({ free }) => ({ free: { ...free, [spec.model]: keys } })),
  };
}
