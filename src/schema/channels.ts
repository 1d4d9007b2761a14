/** The wheels that every car has. */
export const WHEELS = ["fl", "fr", "rl", "rr"] as const;
export type WheelName = (typeof WHEELS)[number];

const FURTHER_AXLES = [3, 4, 5, 6, 7, 8] as const;
export type AnyWheelName = WheelName | `${"l" | "r"}${(typeof FURTHER_AXLES)[number]}`;

/** Every wheel that a car can have, in the order of its pose. The first `[[axle]]` is the car's third. */
export const ALL_WHEELS: readonly AnyWheelName[] = [
  ...WHEELS,
  ...FURTHER_AXLES.flatMap((axle) => [`l${axle}`, `r${axle}`] as const),
];

export interface ChannelInfo {
  readonly label: string;
  /** SI, with radians. */
  readonly unit: string;
}

const BODY_CHANNELS = {
  t: { label: "Time", unit: "s" },
  x: { label: "Position x", unit: "m" },
  y: { label: "Position y", unit: "m" },
  z: { label: "Height", unit: "m" },
  roll: { label: "Roll", unit: "rad" },
  pitch: { label: "Pitch", unit: "rad" },
  yaw: { label: "Yaw", unit: "rad" },
  speed: { label: "Speed", unit: "m/s" },
  vx: { label: "Forward speed", unit: "m/s" },
  vy: { label: "Sideways speed", unit: "m/s" },
  yaw_rate: { label: "Yaw rate", unit: "rad/s" },
  slip_angle: { label: "Slip angle", unit: "rad" },
  ax: { label: "Forward acceleration", unit: "m/s²" },
  ay: { label: "Sideways acceleration", unit: "m/s²" },
  lateral_impulse: { label: "Lateral impulse", unit: "N·s" },
  transfer_long: { label: "Transfer to the rear", unit: "N" },
  transfer_lat: { label: "Transfer to the right", unit: "N" },
  drifting: { label: "Drifting", unit: "" },
  boost: { label: "Boosting", unit: "" },
  boost_charge: { label: "Boost charge", unit: "" },
  boost_speed: { label: "Boost speed", unit: "m/s" },
  rpm: { label: "Engine speed", unit: "rpm" },
  gear: { label: "Gear", unit: "" },
  step_capped: { label: "At Box2D's speed cap", unit: "" },
  forward_speed: { label: "Speed along the nose", unit: "m/s" },
  airborne: { label: "Airborne", unit: "" },
  boost_tier: { label: "Boost tier", unit: "" },
};

const WHEEL_CHANNELS = {
  normal_force: { label: "Normal force", unit: "N" },
  slip_angle: { label: "Slip angle", unit: "rad" },
  slip_ratio: { label: "Slip ratio", unit: "" },
  fx: { label: "Forward force", unit: "N" },
  fy: { label: "Sideways force", unit: "N" },
  max_fx: { label: "Forward grip limit", unit: "N" },
  max_fy: { label: "Sideways grip limit", unit: "N" },
  spin: { label: "Wheel spin", unit: "rad/s" },
  steer_angle: { label: "Steer angle", unit: "rad" },
  compression: { label: "Compression", unit: "m" },
};

export type WheelQuantity = keyof typeof WHEEL_CHANNELS;
export type Channel = keyof typeof BODY_CHANNELS | `${WheelQuantity}_${AnyWheelName}`;

/** Every channel that any car can have, in the order of a run's columns. */
export const CHANNELS = {
  ...BODY_CHANNELS,
  ...Object.fromEntries(
    Object.entries(WHEEL_CHANNELS).flatMap(([quantity, { label, unit }]) =>
      ALL_WHEELS.map((wheel) => [`${quantity}_${wheel}`, { label: `${label} ${wheel.toUpperCase()}`, unit }]),
    ),
  ),
} as Readonly<Record<Channel, ChannelInfo>>;

export const isChannel = (name: string): name is Channel => Object.hasOwn(CHANNELS, name);

export const BODY_CHANNEL_NAMES = Object.keys(BODY_CHANNELS) as readonly Channel[];
export const WHEEL_QUANTITIES = Object.keys(WHEEL_CHANNELS) as readonly WheelQuantity[];
