export default import.meta.glob('../../islands/**/*.island.tsx');
