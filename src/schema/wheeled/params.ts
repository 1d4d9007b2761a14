import { chassisParams, SIZE_LIMITS } from "../chassis.ts";
import type { CommonSpec } from "../common.ts";
import { defaultPitchInertia, defaultRollInertia, defaultYawInertia } from "../derived.ts";
import { choice, flag, quantity, type Range, share, type ValuesOf } from "../param.ts";
import { alignmentParams } from "./alignment.ts";
import type { WithAxles } from "./axle.ts";
import { gearboxParams, unlessRealTorque } from "./gearbox.ts";
import { tireParams } from "./tire.ts";

const FORCE_LIMITS: Range = [0, 1e10]; // N

const INERTIA = { unit: "kg·m²", slider: [100, 10000], limits: [1e-9, 1e13], log: true } as const;

/** The tables that `tire` and `suspension` share. Their defaults make the test car. */
export const wheeledParams = {
  chassis: {
    ...chassisParams,
    rear_track_width: quantity({
      label: "Rear track width",
      unit: "m",
      default: 0,
      zeroMeans: "chassis.track_width",
      slider: chassisParams.track_width.slider,
      limits: [0, SIZE_LIMITS[1]],
      help: "The distance between the rear wheels; 0 copies the front. Wider moves less load.",
    }),
    roll_inertia: quantity({
      ...INERTIA,
      label: "Roll inertia",
      default: { formula: "mass × (width² + height²) ÷ 14", derive: defaultRollInertia },
      help: "Resistance to leaning. Higher rolls more slowly.",
    }),
    pitch_inertia: quantity({
      ...INERTIA,
      label: "Pitch inertia",
      default: { formula: "mass × (length² + height²) ÷ 14", derive: defaultPitchInertia },
      help: "Resistance to nodding. Higher pitches more slowly.",
    }),
    yaw_inertia: quantity({
      ...INERTIA,
      label: "Yaw inertia",
      default: { formula: "mass × (length² + width²) ÷ 14", derive: defaultYawInertia },
      help: "Resistance to turning. Higher is lazier, and its slides are easier to catch.",
    }),
    normal_force: choice({
      label: "Normal force",
      options: ["dynamic", "equal"],
      default: "dynamic",
      help: "dynamic lets grip follow each wheel's load; equal gives every tire the grip of a quarter of the weight.",
    }),
  },
  aero: {
    drag_area: quantity({
      label: "Drag area",
      unit: "m²",
      default: 0,
      slider: [0, 4],
      limits: [0, 1e6],
      help: "Drag coefficient × frontal area. Higher lowers the top speed.",
    }),
    downforce_area: quantity({
      label: "Downforce area",
      unit: "m²",
      default: 0,
      slider: [0, 6],
      limits: [-1e4, 1e4],
      help: "Downforce coefficient × area. Higher grips more at speed; below 0 is lift.",
    }),
    front_share: share({
      label: "Downforce split",
      default: 0.5,
      help: "The front's share of downforce. Higher turns in harder at speed; lower is steadier.",
      inactive: (car) => (car.number("aero.downforce_area") === 0 ? "This car has no downforce." : undefined),
    }),
  },
  wheels: {
    radius: quantity({
      label: "Wheel radius",
      unit: "m",
      default: 0.32,
      slider: [0.1, 0.8],
      limits: SIZE_LIMITS,
      help: "Larger wheels roll over kerbs more gently, and gear the car higher.",
    }),
    rear_radius: quantity({
      label: "Rear wheel radius",
      unit: "m",
      default: 0,
      zeroMeans: "wheels.radius",
      slider: [0.1, 0.8],
      limits: [0, SIZE_LIMITS[1]],
      help: "The radius of all but the front wheels; 0 copies the front.",
    }),
    inertia: quantity({
      label: "Wheel inertia",
      unit: "kg·m²",
      default: 1,
      slider: [0.1, 20],
      limits: [1e-12, 1e9],
      log: true,
      help: "One wheel's inertia. Higher spins up and locks more slowly, and dulls acceleration.",
    }),
    rolling_resistance: quantity({
      label: "Rolling resistance",
      unit: "",
      default: 0,
      slider: [0, 0.1],
      limits: [0, 10],
      help: "Resisting force per unit of load. Higher stops a coasting car sooner.",
    }),
  },
  drive: {
    max_force: quantity({
      label: "Drive force",
      unit: "N",
      default: 6000,
      slider: [500, 40000],
      limits: FORCE_LIMITS,
      log: true,
      inactive: (car) => (car.number("drive.diff_lock") > 0 ? undefined : unlessRealTorque(car)),
      help: "The most force at the road. Higher launches harder, until the tires spin.",
    }),
    power_kw: quantity({
      label: "Power",
      unit: "kW",
      default: 150,
      slider: [10, 900],
      limits: [0, 1e7],
      log: true,
      inactive: unlessRealTorque,
      help: "Limits the force as speed rises. Higher pulls harder at speed and raises the top speed.",
    }),
    front_share: share({
      label: "Drive split",
      default: 0,
      help: "The front's share of the drive. 0 swings the tail under power; 1 pulls the nose wide.",
    }),
    diff_lock: share({
      label: "Differential lock",
      default: 0,
      help: "Ties a driven axle's wheels together. Higher stops one spinning alone, and resists turning.",
    }),
    diff_preload: quantity({
      label: "Differential preload",
      unit: "N",
      default: 0,
      slider: [0, 3000],
      limits: FORCE_LIMITS,
      help: "The differential's constant locking force. Higher pulls away on ice, and turns in less.",
    }),
    diff_power: share({
      label: "Differential power ramp",
      default: 0,
      help: "Locks the differential by this share of the drive. Higher puts power down out of a turn.",
    }),
    diff_coast: share({
      label: "Differential coast ramp",
      default: 0,
      inactive: (car) =>
        car.number("gearbox.engine_braking") > 0 ? undefined : "This car has no engine braking.",
      help: "Locks the differential by this share of the engine braking. Higher is steadier off the throttle.",
    }),
    efficiency: share({
      label: "Drivetrain efficiency",
      default: 1,
      help: "The share of the engine's torque or power that reaches the wheels; about 0.85 on a car.",
    }),
  },
  gearbox: gearboxParams,
  brakes: {
    max_force: quantity({
      label: "Brake force",
      unit: "N",
      default: 20000,
      slider: [1000, 60000],
      limits: FORCE_LIMITS,
      log: true,
      help: "The total braking force. More than the tires can grip only locks the wheels.",
    }),
    front_share: share({
      label: "Brake split",
      default: 0.7,
      help: "The front's share of the braking. Higher runs straight on; lower swings the tail.",
    }),
    handbrake_force: quantity({
      label: "Handbrake force",
      unit: "N",
      default: 8000,
      slider: [0, 20000],
      limits: FORCE_LIMITS,
      help: "The braking force on the rear wheels. Higher locks them sooner.",
    }),
  },
  steering: {
    max_angle: quantity({
      label: "Steering lock",
      unit: "°",
      default: 30,
      slider: [5, 60],
      limits: [0, 90],
      help: "The front wheels' angle at full steer. Higher turns tighter and catches bigger slides.",
    }),
    rear_max_angle: quantity({
      label: "Rear steering lock",
      unit: "°",
      default: 15,
      slider: [0, 45],
      limits: [0, 90],
      help: "The rear wheels' angle at full rear steer.",
    }),
    ackermann: quantity({
      label: "Ackermann",
      unit: "",
      default: 0,
      slider: [0, 1],
      limits: [-2, 2],
      help: "Turns the inner wheel further. At 1 neither front tire scrubs in a slow turn.",
    }),
    speed_falloff: quantity({
      label: "Speed falloff",
      unit: "",
      default: 0,
      slider: [0, 8],
      limits: [0, 1e6],
      help: "Divides the steering angle by 1 + this × (speed ÷ 20 m/s)². Higher is calmer at speed.",
    }),
  },
  assists: {
    abs: flag({
      label: "ABS",
      default: false,
      help: "Eases the brake on a wheel about to lock, so the car still steers.",
    }),
    traction_control: flag({
      label: "Traction control",
      default: false,
      help: "Eases the drive on a wheel about to spin.",
    }),
    countersteer: quantity({
      label: "Countersteer",
      unit: "",
      default: 0,
      slider: [0, 1],
      limits: [0, 2],
      help: "Adds this share of the slip angle to the front wheels. Higher catches slides for the driver.",
    }),
    stability: quantity({
      label: "Stability",
      unit: "",
      default: 0,
      slider: [0, 1],
      limits: [0, 100],
      help: "Damps the car's rotation once the tail is sliding. Higher resists a spin.",
    }),
    upright: quantity({
      label: "Upright",
      unit: "",
      default: 0,
      slider: [0, 1],
      limits: [0, 100],
      help: "Holds the body from leaning further once one side's wheels lift. Higher resists a roll-over.",
    }),
  },
  tire: { front: tireParams("tire.front"), rear: tireParams("tire.rear") },
  alignment: { front: alignmentParams("tire.front"), rear: alignmentParams("tire.rear") },
};

export type WheeledSpec = CommonSpec & ValuesOf<typeof wheeledParams> & WithAxles;
