// Maps for the tests, and the keys that play them.

/** @type {Record<string, string>} */
export const DIRECTIONS = { U: "Up", D: "Down", L: "Left", R: "Right" };
/** @type {Record<string, [number, number]>} */
export const OFFSETS = { Up: [0, -1], Down: [0, 1], Left: [-1, 0], Right: [1, 0] };
/** @param {string} route */
export const toArrowKeys = (route) => [...route].map((code) => `Arrow${DIRECTIONS[code]}`);

export const COVE_MAP = "1111111\n1P00C01\n1011101\n1E00001\n1111111\n";
/** From the start of `COVE_MAP` to its fish, and from there to its exit. */
export const [ROUTE_TO_FISH, ROUTE_TO_EXIT] = ["RRR", "RDDLLLL"];
export const TOTAL_MOVE_COUNT = ROUTE_TO_FISH.length + ROUTE_TO_EXIT.length;
/** Solves the level that Start opens in So Long. */
export const FIRST_LEVEL_ROUTE = "RUULLDDRRUURRDDR";
