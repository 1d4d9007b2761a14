import { createPlugin, type LevaInputProps, useInputContext } from "leva/plugin";
import { Plus, RotateCcw } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { isNumberParam, type NumberParam, type ParamValue, type Row as Tier } from "../../../schema/param.ts";
import { valueProblem } from "../../../schema/validate.ts";
import { Button } from "../../plumbing/ui/Button.tsx";
import { Segmented } from "../../plumbing/ui/Segmented.tsx";
import { TextField } from "../../plumbing/ui/TextField.tsx";
import { swapBaseline } from "../../state/store/choices.ts";
import { messageOf } from "../../state/store/notices.ts";
import { openTab, usePanels } from "../../state/store/panels.ts";
import { editedCar } from "../../state/store/workbench.ts";
import { BoostTiers, withNextTier } from "./BoostTiers.tsx";
import { pointAt } from "./panelState.ts";
import { resetRow } from "./rowEdits.ts";
import type { Row } from "./rows.ts";
import type { RowStatus } from "./rowValues.ts";
import { Slider } from "./Slider.tsx";
import { formatNumber, formatValue, parseTyped, problemOnScreen, screenUnit } from "./units.ts";

interface RowSettings extends RowStatus {
  row: Row;
}

function ParamRow(): ReactElement {
  const { value, settings, onUpdate, emitOnEditEnd } =
    useInputContext<LevaInputProps<ParamValue, RowSettings>>();
  const { row, was, inactive, follows } = settings;
  const { label, param } = row;
  const tiers = row.key === "drift.boost_tiers" ? (value as readonly Tier[]) : undefined;
  const [refusal, setRefusal] = useState<string>();
  const element = useRef<HTMLFieldSetElement>(null);
  const revealed = usePanels((panels) => (panels.revealed?.key === row.key ? panels.revealed : undefined));
  useEffect(() => {
    if (revealed) element.current?.scrollIntoView({ block: "nearest" });
  }, [revealed]);

  function attempt(edit: () => void): void {
    try {
      edit();
      setRefusal(undefined);
    } catch (error) {
      setRefusal(messageOf(error));
    }
  }

  const apply = (next: ParamValue): void =>
    attempt(() => {
      onUpdate(next);
      emitOnEditEnd();
    });

  function applyTyped(typed: string, numeric: NumberParam): void {
    const number = parseTyped(typed, numeric.unit);
    if (typeof number === "string") setRefusal(number);
    else if (valueProblem(numeric, number)) setRefusal(`${label} ${problemOnScreen(numeric, number)}.`);
    else apply(number);
  }

  function control(): ReactElement {
    if (isNumberParam(param)) {
      const { unit, factor } = screenUnit(param.unit);
      return (
        <span className="param-value">
          <TextField
            aria-label={unit ? `${label} in ${unit}` : `${label} as a number`}
            aria-invalid={refusal !== undefined}
            value={formatNumber(Number(value) * factor)}
            onCommit={(typed) => applyTyped(typed, param)}
          />
          <span className="param-unit">{unit}</span>
        </span>
      );
    }
    if (param.kind === "flag") {
      return (
        <input
          type="checkbox"
          aria-label={label}
          checked={value === true}
          onChange={({ target }) => apply(target.checked)}
        />
      );
    }
    if (param.kind === "choice") {
      return (
        <Segmented
          label={label}
          value={String(value)}
          options={param.options.map((option) => ({ value: option, label: option }))}
          onChange={(option) => apply(option)}
        />
      );
    }
    if (tiers) {
      return (
        <Button
          icon={Plus}
          disabled={tiers.length >= param.length[1]}
          onClick={() => apply(withNextTier(tiers))}
        >
          Add a tier
        </Button>
      );
    }
    return <Button onClick={() => openTab("toml")}>Edit in TOML</Button>;
  }

  return (
    <fieldset
      ref={element}
      className="param"
      data-key={row.key}
      data-numeric={isNumberParam(param)}
      data-inactive={inactive !== undefined}
      data-revealed={revealed !== undefined}
      onPointerEnter={({ buttons }) => buttons === 0 && pointAt(row)}
      onPointerDown={() => pointAt(row)}
      // A key steps from the value on show, so that must be the car's own before the browser takes the step.
      onKeyDown={({ key }) => /^(Arrow|Page)/.test(key) && editedCar().onBaseline && flushSync(swapBaseline)}
      onFocus={() => {
        pointAt(row);
        setRefusal(undefined);
      }}
    >
      <div className="param-head">
        <span className="param-label" data-changed={was !== undefined}>
          {label}
        </span>
        {follows && <span className="param-follows muted">{follows}</span>}
        {was !== undefined && (
          <Button
            variant="quiet"
            className="param-reset"
            icon={RotateCcw}
            aria-label={`Reset ${label}`}
            title={`Reset to ${formatValue(param, was)}`}
            onClick={() => attempt(() => resetRow(row))}
          />
        )}
        {control()}
      </div>
      {isNumberParam(param) && (
        <Slider label={label} param={param} baseline={was === undefined ? undefined : Number(was)} />
      )}
      {tiers && <BoostTiers tiers={tiers} onChange={apply} onRefusal={setRefusal} />}
      {inactive && <small className="muted">{inactive}</small>}
      {refusal && (
        <small className="bad" role="alert">
          {refusal}
        </small>
      )}
    </fieldset>
  );
}

/** Leva's own number input writes back its rounded display, clamps what is imported, and has no slider role. */
export const paramInput = createPlugin<RowSettings & { initial: ParamValue }, ParamValue, RowSettings>({
  normalize: ({ initial, ...settings }) => ({ value: initial, settings }),
  component: ParamRow,
});
