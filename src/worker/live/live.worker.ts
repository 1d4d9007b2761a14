import { expose } from "comlink";
import { LiveHost } from "./host.ts";

expose(new LiveHost());
