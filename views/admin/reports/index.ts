export { BarChart } from './BarChart';
export { formatStep } from './wording';
