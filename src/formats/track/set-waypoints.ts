import type { WaypointSpec } from "../../tracks/track.ts";
import { isToml } from "../identify.ts";
import { removeValue, setValue } from "../toml/edit.ts";
import { pairedCount } from "../toml/items.ts";
import { literalOf } from "../toml/literal.ts";
import { insertTables, removeTable } from "../toml/table-list.ts";
import { parseTrackOutline } from "./read.ts";
import { centreLineToToml, pairLines, waypointTable } from "./write.ts";

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

function changeWaypoint(text: string, index: number, old: WaypointSpec, next: WaypointSpec): string {
  const before = Object.values(waypointTable(old));
  return Object.entries(waypointTable(next)).reduce((edited, [key, value], field) => {
    if (same(value, before[field])) return edited;
    const path = ["waypoint", index, key];
    return value === undefined ? removeValue(edited, path) : setValue(edited, path, literalOf(value));
  }, text);
}

/** A track's text with these waypoints, changed only where they differ. A CSV road becomes TOML. */
export function setWaypoints(source: string, waypoints: readonly WaypointSpec[], file?: string): string {
  const track = parseTrackOutline(source, { file });
  if (!isToml(file ?? "", source)) return centreLineToToml({ ...track, waypoint: waypoints }, source);
  const old = track.waypoint;
  const paired = pairedCount(old.length, waypoints.length, (was, now) =>
    same(waypointTable(old[was]), waypointTable(waypoints[now])),
  );
  const growth = waypoints.length - old.length;
  let text = source;
  for (let index = 0; index < paired; index++)
    text = changeWaypoint(text, index, old[index], waypoints[index]);
  for (let extra = -growth; extra > 0; extra--) text = removeTable(text, "waypoint", paired);
  const added = waypoints
    .slice(paired, paired + Math.max(growth, 0))
    .map((each) => pairLines(waypointTable(each)));
  return insertTables(text, "waypoint", paired, added);
}
