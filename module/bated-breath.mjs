import { startCore } from "./core.mjs";

startCore();
