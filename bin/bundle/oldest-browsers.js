/** The oldest browsers that the app is built for and linted against. Chrome 87 is a TV from 2022. */
export const OLDEST = { chrome: 87, firefox: 102, ios: 15, safari: 15 };

export const TARGETS = Object.entries(OLDEST).map(([browser, version]) => browser + version);
