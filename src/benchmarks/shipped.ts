import { importCreateCar, SHIPPED_RUNTIME } from "./history.ts";

/** From the bundle that games import. The sources, compiled a file at a time, run at another speed. */
export const createCar = await importCreateCar(`${SHIPPED_RUNTIME}/index.js`);
