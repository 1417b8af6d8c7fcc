// What a worker thread can be asked to run, by name.
export { planClaw } from "../puzzles/claw/plan";
export { planWarehouse } from "../puzzles/warehouse/plan";
