export default import.meta.glob('../../islands/**/*.island.tsx');

/** Only makes the build write them. A page finds its own through `scripts/render-shells.js`. */
export const scripts = import.meta.glob('../../islands/**/*.script.ts');
