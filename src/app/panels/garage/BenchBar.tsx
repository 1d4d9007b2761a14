import "./bench-bar.css";
import { ChevronDown, Keyboard, Plus, SlidersHorizontal, X } from "lucide-react";
import type { ReactElement } from "react";
import { useShallow } from "zustand/shallow";
import { Button, IconButton } from "../../plumbing/ui/Button.tsx";
import { onFirstClick } from "../../plumbing/ui/clicks.ts";
import type { Option } from "../../plumbing/ui/Menu.tsx";
import { Segmented } from "../../plumbing/ui/Segmented.tsx";
import { addCar, BENCH_SIZE, removeCar, replaceCar } from "../../state/store/bench.ts";
import { driveCar, selectCar, setComparison } from "../../state/store/choices.ts";
import type { Comparison } from "../../state/store/types.ts";
import { useWorkbench } from "../../state/store/workbench.ts";
import { CarBadge } from "../common/CarBadge.tsx";
import { Garage } from "./Garage.tsx";

const COMPARISONS: Option<Comparison>[] = [
  { value: "inputs", label: "Same inputs", hint: "Your keys drive every car at once" },
  { value: "path", label: "Same path", hint: "The CPU drives each car round, and plots go by distance" },
];

function CarChip({ id, alone }: { id: string; alone: boolean }): ReactElement {
  const { name, color, letter, edited, driven, samePath } = useWorkbench(
    useShallow(({ cars, editedId, drivenId, comparison }) => {
      const { name, color, letter } = cars.find((car) => car.id === id) ?? cars[0];
      return {
        name,
        color,
        letter,
        edited: id === editedId,
        driven: id === drivenId,
        samePath: comparison === "path",
      };
    }),
  );
  return (
    <li className="chip" data-edited={edited} style={{ borderColor: edited ? color : undefined }}>
      <button
        type="button"
        className="chip-name"
        aria-pressed={edited}
        title={name}
        onClick={() => selectCar(id)}
      >
        <CarBadge car={{ color, letter }} />
        <span className="truncate">{name}</span>
        {edited && !alone && <SlidersHorizontal size={12} aria-hidden />}
      </button>
      {samePath && !alone && (
        <IconButton
          icon={Keyboard}
          label={`Drive ${name} with the keys`}
          aria-pressed={driven}
          onClick={() => driveCar(id)}
        />
      )}
      {edited && (
        <Garage
          trigger={(props) => <IconButton icon={ChevronDown} label="Swap for another car" {...props} />}
          onPick={(car) => replaceCar(id, car)}
        />
      )}
      {!alone && (
        <IconButton
          icon={X}
          label={`Take ${name} off the bench`}
          onClick={onFirstClick(() => removeCar(id))}
        />
      )}
    </li>
  );
}

export function BenchBar(): ReactElement {
  const ids = useWorkbench(useShallow(({ cars }) => cars.map(({ id }) => id)));
  const comparison = useWorkbench((workbench) => workbench.comparison);
  return (
    <div className="bench-bar">
      <ul className="chips" aria-label="Cars on the bench">
        {ids.map((id) => (
          <CarChip key={id} id={id} alone={ids.length === 1} />
        ))}
      </ul>
      {ids.length < BENCH_SIZE && (
        <Garage
          trigger={(props) => (
            <Button variant="quiet" icon={Plus} {...props}>
              Add car
            </Button>
          )}
          onPick={addCar}
        />
      )}
      <span className="spacer" />
      {ids.length > 1 && (
        <Segmented label="Compare on" value={comparison} options={COMPARISONS} onChange={setComparison} />
      )}
    </div>
  );
}
