import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

/** Of each of its two halves, where V8 would go on to 16 MB. A burst of work may double it once more. */
const ENOUGH_BYTES = 4_000_000;

function setGrowth(): void {
  const young = getHeapSpaceStatistics().find((space) => space.space_name === 'new_space');
  const bytes = young ? young.space_used_size + young.space_available_size : 0;
  setFlagsFromString(`--semi-space-growth-factor=${bytes < ENOUGH_BYTES ? 2 : 1}`);
}

/**
 * `scripts/jarmok.js` holds the young generation small, which slows long work down. Node's
 * `--max-semi-space-size` would set the limit too, but only from the command line.
 */
export function letYoungGenerationGrow(): void {
  new PerformanceObserver(setGrowth).observe({ type: 'gc' });
}
