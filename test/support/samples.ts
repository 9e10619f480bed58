import path from 'node:path';

/** Checks against other people's real files run only where SAMPLES_DIR points at them. */
export const describeWithSamples = process.env.SAMPLES_DIR ? describe : xdescribe;

export function samplePath(name) {
  return path.resolve(process.env.SAMPLES_DIR ?? '', name);
}
