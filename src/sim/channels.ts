export const WHEELS = ["fl", "fr", "rl", "rr"] as const;
export type WheelName = (typeof WHEELS)[number];

export interface ChannelInfo {
  readonly label: string;
  /** SI, with radians. */
  readonly unit: string;
}

const channel = (label: string, unit: string): ChannelInfo => ({ label, unit });

const BODY_CHANNELS = {
  t: channel("Time", "s"),
  x: channel("Position x", "m"),
  y: channel("Position y", "m"),
  z: channel("Height", "m"),
  roll: channel("Roll", "rad"),
  pitch: channel("Pitch", "rad"),
  yaw: channel("Yaw", "rad"),
  speed: channel("Speed", "m/s"),
  vx: channel("Forward speed", "m/s"),
  vy: channel("Sideways speed", "m/s"),
  yaw_rate: channel("Yaw rate", "rad/s"),
  slip_angle: channel("Slip angle", "rad"),
  ax: channel("Forward acceleration", "m/s²"),
  ay: channel("Sideways acceleration", "m/s²"),
  lateral_impulse: channel("Lateral impulse", "N·s"),
  transfer_long: channel("Transfer to the rear", "N"),
  transfer_lat: channel("Transfer to the right", "N"),
  drifting: channel("Drifting", ""),
  boost: channel("Boosting", ""),
  boost_charge: channel("Boost charge", ""),
  boost_speed: channel("Boost speed", "m/s"),
  rpm: channel("Engine speed", "rpm"),
  gear: channel("Gear", ""),
  step_capped: channel("At Box2D's speed cap", ""),
};

const WHEEL_CHANNELS = {
  normal_force: channel("Normal force", "N"),
  slip_angle: channel("Slip angle", "rad"),
  slip_ratio: channel("Slip ratio", ""),
  fx: channel("Forward force", "N"),
  fy: channel("Sideways force", "N"),
  max_fx: channel("Forward grip limit", "N"),
  max_fy: channel("Sideways grip limit", "N"),
  spin: channel("Wheel spin", "rad/s"),
  steer_angle: channel("Steer angle", "rad"),
  compression: channel("Compression", "m"),
};

export type WheelQuantity = keyof typeof WHEEL_CHANNELS;
export type Channel = keyof typeof BODY_CHANNELS | `${WheelQuantity}_${WheelName}`;

/** Every channel that any car can have, in the order of a run's columns. */
export const CHANNELS = {
  ...BODY_CHANNELS,
  ...Object.fromEntries(
    Object.entries(WHEEL_CHANNELS).flatMap(([quantity, { label, unit }]) =>
      WHEELS.map((wheel) => [`${quantity}_${wheel}`, channel(`${label} ${wheel.toUpperCase()}`, unit)]),
    ),
  ),
} as Readonly<Record<Channel, ChannelInfo>>;

export const isChannel = (name: string): name is Channel => Object.hasOwn(CHANNELS, name);

/** How to read each channel that a car has. Values are worked out when asked for, not every step. */
export type Readers = Partial<Record<Channel, () => number>>;

/** One reader a wheel, for a quantity that all four have. */
export function wheelReaders(quantity: WheelQuantity, read: (wheelIndex: number) => number): Readers {
  return Object.fromEntries(WHEELS.map((wheel, index) => [`${quantity}_${wheel}`, () => read(index)]));
}
