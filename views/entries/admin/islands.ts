export default import.meta.glob('../../../islands/admin/**/*.island.tsx');
