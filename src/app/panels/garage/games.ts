/** A shipped car, as the garage offers it. */
export interface ShippedCar {
  /** The id of its preset. */
  readonly id: string;
  /** What it is like to drive, for someone who knows none of our models. */
  readonly feel: string;
  /** The id of the shipped track that suits it. */
  readonly track: string;
  /** The paint in its picture. On the bench, a car has the colour of its place. */
  readonly color: string;
}

export interface Game {
  readonly name: string;
  /** Its cars are pictured from above. */
  readonly overhead?: boolean;
  readonly cars: readonly ShippedCar[];
}

/** The kinds of game, and the cars to start each from. A test checks that every preset is here. */
export const GAMES: readonly Game[] = [
  {
    name: "Top-down",
    overhead: true,
    cars: [
      {
        id: "pocket-racer",
        feel: "Darts about, and skates a little in every turn.",
        track: "club-loop",
        color: "#f2c230",
      },
      {
        id: "tabletop",
        feel: "A toy that goes just where you point it.",
        track: "club-loop",
        color: "#56b4e9",
      },
    ],
  },
  {
    name: "Kart",
    cars: [
      {
        id: "rookie-kart",
        feel: "Easy drifts that hold their own angle.",
        track: "club-loop",
        color: "#2fc79b",
      },
      {
        id: "boost-kart",
        feel: "A drift costs speed, then pays it back as a boost.",
        track: "drift-course",
        color: "#e8503a",
      },
      {
        id: "hop-kart",
        feel: "Hops into a drift. Hold it longer for a bigger boost.",
        track: "hill-circuit",
        color: "#9a7be8",
      },
    ],
  },
  {
    name: "Stunt",
    cars: [
      {
        id: "stunt-car",
        feel: "Jumps, flips, and lands on its wheels.",
        track: "stunt-park",
        color: "#f07a28",
      },
    ],
  },
  {
    name: "Drift",
    cars: [
      {
        id: "drift-coupe",
        feel: "Kick the tail out, and hold it there with the throttle.",
        track: "drift-course",
        color: "#d873b8",
      },
    ],
  },
  {
    name: "Rally",
    cars: [
      {
        id: "rally-car",
        feel: "Soaks up bumps, and pulls hard on dirt.",
        track: "bump-yard",
        color: "#3f7fe8",
      },
    ],
  },
  {
    name: "Simulation",
    cars: [
      {
        id: "hot-hatch",
        feel: "Safe and eager. Power pushes the nose wide.",
        track: "hill-circuit",
        color: "#56b4e9",
      },
      {
        id: "sports-car",
        feel: "Fast and sharp, and you change gear yourself.",
        track: "fast-loop",
        color: "#e0403a",
      },
    ],
  },
  {
    name: "Truck",
    cars: [
      {
        id: "jelly-truck",
        feel: "Wobbles over bumps, and keeps its dents.",
        track: "bump-yard",
        color: "#7cc243",
      },
      {
        id: "six-wheeler",
        feel: "Heavy, slow to turn, and steady at speed.",
        track: "hill-circuit",
        color: "#d9a441",
      },
      {
        id: "tippy-van",
        feel: "Leans hard, and rolls over if you swerve.",
        track: "playground",
        color: "#e9e4d8",
      },
      {
        id: "steady-van",
        feel: "The same van, cured: it slides before it tips.",
        track: "playground",
        color: "#3fa9b8",
      },
    ],
  },
];
