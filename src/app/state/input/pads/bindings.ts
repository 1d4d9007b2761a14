import * as v from "valibot";
import { create } from "zustand";
import { localEntry } from "../../storage/localEntry.ts";

export const CONTROLS = ["throttle", "brake", "left", "right", "handbrake"] as const;
/** A set-up asks for these only while a car answers to their input. */
export const EXTRA_CONTROLS = [
  { control: "gearUp", input: "shift" },
  { control: "gearDown", input: "shift" },
  { control: "jump", input: "jump" },
  { control: "nitro", input: "nitro" },
] as const;
export type Control = (typeof CONTROLS)[number] | (typeof EXTRA_CONTROLS)[number]["control"];

/** An axis or a button that works a control, with what it reads when let go and at full travel. */
const Binding = v.object({
  control: v.string(),
  device: v.string(),
  kind: v.picklist(["axes", "buttons"]),
  index: v.number(),
  rest: v.number(),
  full: v.number(),
});
export type Binding = v.InferOutput<typeof Binding>;

const stored = localEntry("gripbench:pads", v.object({ bindings: v.array(Binding) }));

export const useBindings = create<readonly Binding[]>(() => stored.read()?.bindings ?? []);

/** Gives these devices new bindings. Every other keeps its own, which another tab may have made. */
export function rebind(devices: readonly string[], fresh: readonly Binding[]): void {
  const known = stored.read()?.bindings ?? useBindings.getState();
  const others = known.filter(({ device }) => !devices.includes(device));
  const bindings = [...others, ...fresh];
  useBindings.setState(bindings, true);
  stored.write({ bindings });
}
