// From a log's table and the choice of its columns to a recording, a path and laps.
import { isChannel } from "../../schema/channels.ts";
import { rounded } from "../../schema/digits.ts";
import { type Diagnostic, type Warn, warningAt } from "../diagnostic.ts";
import type { DriveContext } from "../drive/context.ts";
import { isInput, type Recording } from "../drive.ts";
import { type Choice, type Choices, placeOf } from "./choose.ts";
import { type Clock, clockOf, filled, resampled, type Samples, timesFor, withoutHeld } from "./clock.ts";
import { fixesOf, samplesOf, speedRatio, speedsOf, type TimedFix } from "./gps.ts";
import { type LogLap, lapsOfBeacons, lapsOfCounter, lapsOfPath, withoutShortLaps } from "./laps.ts";
import type { LogTable } from "./table.ts";

export interface Log {
  readonly recording: Recording;
  /** Empty without GPS. */
  readonly fixes: readonly TimedFix[];
  readonly laps: readonly LogLap[];
  readonly logger?: string;
  readonly venue?: string;
  /** It has our own names and units. */
  readonly isOurs: boolean;
}

/** A sensor may pass the end of a control's travel by this share, which is cut off. */
const OVERSHOOT = 0.05;
/** A pedal whose lowest reading is above this share has an offset. */
const RESTING = 0.08;

/** A speed and the positions that go with it differ by less than this share. */
const SPEEDS_AGREE = 0.15;

const highest = (values: Float64Array): number =>
  values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

/** A control as a share of its travel. For steering that is an angle, `degrees` is what 1 stands for. */
function asShare(
  { name, unit, column }: Choice,
  values: Float64Array,
  warn: Warn,
): { shares: Float64Array; degrees?: number } {
  const peak = highest(values);
  const isAngle =
    name === "steer" && (unit ? unit.isOpenEnded : column.name !== name && peak > 1 + OVERSHOOT);
  if (isAngle && !unit)
    warn(`steer states no unit and reaches ${rounded(peak, 3)}, so it is read as degrees`);
  if (isAngle && peak > 0) return { shares: values.map((angle) => angle / peak), degrees: peak };
  if (!unit || peak === 0 || name === "drive_scale") return { shares: values };
  if (unit.isOpenEnded) {
    warn(
      `${name} is in ${unit.name}, which does not say where its travel ends, so its highest value, ${rounded(peak, 3)}, counts as full; if you know that value, give it as the unit`,
    );
  }
  const full = unit.isOpenEnded ? peak : 1;
  const low = /steer|^air_/.test(name) ? -1 : 0;
  // A sensor of pressure or travel may rest below 0, which is a pedal that is not pressed.
  const restsLow = unit.isOpenEnded && values.includes(peak);
  const shares = values.map((value) => {
    const within = Math.min(Math.max(value / full, low), 1);
    return restsLow || Math.abs(value / full - within) <= OVERSHOOT ? within : value / full;
  });
  const rest = shares.reduce((least, share) => Math.min(least, share));
  if (name === "throttle" && rest > RESTING && /obd/i.test(column.source))
    warn(
      `throttle never falls below ${Math.round(100 * rest)}%, which may be where its sensor rests; it is read as it stands`,
    );
  return { shares };
}

function contextOn({ edits, resets, ...rest }: DriveContext, { ofRows }: Clock): DriveContext {
  return {
    ...rest,
    ...(edits && { edits: edits.map((edit) => ({ ...edit, time: ofRows[edit.time] })) }),
    ...(resets && { resets: resets.map((row) => ofRows[row]) }),
  };
}

class Interpreter {
  private readonly table: LogTable;
  private readonly choices: Choices;
  private readonly warnings: Diagnostic[];
  private readonly clock: Clock;

  constructor(table: LogTable, choices: Choices, warnings: Diagnostic[]) {
    this.table = table;
    this.choices = choices;
    this.warnings = warnings;
    this.clock = clockOf(table, choices.t, warnings);
  }

  log(isOurs: boolean): Log {
    const { table, choices, clock } = this;
    const recording: Recording = { t: clock.t, inputs: {}, channels: {}, ...contextOn(table.context, clock) };
    const stated: Record<string, { unit: boolean; sign: boolean }> = {};
    for (const choice of Object.values(choices)) {
      this.addColumn(recording, choice, isOurs);
      const hasUnit = choice.unit !== undefined || (choice.name === "steer" && "steerDegrees" in recording);
      stated[choice.name] = { unit: hasUnit, sign: choice.sign !== undefined };
    }
    const fixes = this.fixes();
    const { channels, t } = recording;
    if (fixes.length > 0 && !channels.x && !channels.y) {
      for (const axis of ["x", "y"] as const) {
        channels[axis] = resampled(
          samplesOf(fixes, (fix) => fix[axis]),
          t,
          false,
        );
        stated[axis] = { unit: true, sign: true };
      }
    }
    if (fixes.length > 0 && !channels.speed) {
      this.warnOf(choices.latitude)("no column is the speed, so it is worked out from the positions");
      channels.speed = resampled(filled(speedsOf(fixes)), t, false);
      stated.speed = { unit: true, sign: true };
    }
    if (fixes.length > 0 && choices.speed?.unit) this.checkSpeed(choices.speed, fixes);
    const laps = this.laps(fixes, channels.speed && filled({ t, values: channels.speed }));
    return {
      recording: { ...recording, stated },
      fixes,
      laps,
      logger: table.logger,
      venue: table.venue,
      isOurs,
    };
  }

  private warnOf(choice?: Choice): Warn {
    return (message) => this.warnings.push(warningAt(placeOf(this.table, choice?.column), message));
  }

  /** In our units. */
  private samples({ column, unit, sign = 1 }: Choice): Samples {
    // Dividing gives 60% as exactly 0.6.
    const divisor = sign / (unit?.size ?? 1);
    const t = timesFor(this.table, this.clock, this.choices.t, column);
    return filled({ t, values: column.values.map((value) => value / divisor + 0) });
  }

  private addColumn(recording: Recording, choice: Choice, isOurs: boolean): void {
    const { name } = choice;
    if (isInput(name)) {
      const samples = this.samples(choice);
      if (!isOurs && (name === "steer" || name === "throttle") && highest(samples.values) === 0)
        this.warnOf(choice)(`${name} is 0 in every row, as it would be with no sensor on it`);
      const { shares, degrees } = asShare(choice, samples.values, this.warnOf(choice));
      recording.inputs[name] = resampled({ t: samples.t, values: shares }, recording.t, true);
      if (degrees) recording.steerDegrees = degrees;
    } else if (isChannel(name) && name !== "t") {
      const samples = this.samples(choice);
      recording.channels[name] = resampled(isOurs ? samples : withoutHeld(samples), recording.t, false);
    }
  }

  private fixes(): TimedFix[] {
    const { latitude, longitude, altitude } = this.choices;
    const warn = this.warnOf(latitude ?? longitude);
    if (!latitude !== !longitude)
      warn(`no column is the ${latitude ? "longitude" : "latitude"}, so there is no road`);
    if (!latitude || !longitude) return [];
    return fixesOf(this.samples(latitude), this.samples(longitude), altitude && this.samples(altitude), warn);
  }

  private checkSpeed(choice: Choice, fixes: readonly TimedFix[]): void {
    const ratio = speedRatio(fixes, this.samples(choice));
    if (Math.abs(ratio - 1) > SPEEDS_AGREE)
      this.warnOf(choice)(
        `speed is ${rounded(ratio, 2)} times that of the GPS positions, so its unit or the time's may be wrong`,
      );
  }

  /** From the first source that gives a whole lap. */
  private laps(fixes: readonly TimedFix[], speed?: Samples): LogLap[] {
    const { table, choices, clock } = this;
    const marked = [
      choices.lap ? lapsOfCounter(this.samples(choices.lap)) : [],
      lapsOfBeacons(clock.restarts, clock.t),
      lapsOfBeacons(table.beacons, clock.t, table.logger),
    ].find((laps) => laps.length > 0);
    const laps = marked ?? lapsOfPath(fixes);
    if (!marked && laps.length > 0)
      this.warnOf(choices.latitude)(
        "the log marks no whole lap, so its laps are timed from where its path comes round again",
      );
    return withoutShortLaps(laps, speed);
  }
}

/** Adds to `warnings` whatever it had to assume. Throws a `FileError`. */
export function interpretLog(
  table: LogTable,
  choices: Choices,
  isOurs: boolean,
  warnings: Diagnostic[],
): Log {
  for (const choice of Object.values(choices)) if (choice.fault) throw choice.fault;
  return new Interpreter(table, choices, warnings).log(isOurs);
}
