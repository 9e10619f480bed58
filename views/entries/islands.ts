export default import.meta.glob('../../islands/**/*.island.tsx');

/** Only makes the build write them. A page finds its own through the tags in its head. */
export const scripts = import.meta.glob('../../islands/**/*.script.ts');
