import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { JOBS } from '../../src/cli/jobs';
import { jobTitle } from '../../src/common/job-titles';
import { translator } from '../../src/platform/translations';

test('every job that a file declares is one that the worker runs, under a name of its own', async () => {
  const files = readdirSync('src', { recursive: true })
    .map((file) => path.resolve('src', file))
    .filter((file) => file.endsWith('.ts') && readFileSync(file, 'utf8').includes('defineJob('));
  const modules = await Promise.all(files.map((file) => import(file)));
  const declared = modules
    .flatMap((module) => Object.values(module).flat())
    .filter((value) => value.name && value.run)
    .map((job) => job.name);
  expect(JOBS.map((job) => job.name).sort()).toEqual([...new Set(declared)].sort());
  expect(declared).toHaveLength(JOBS.length);
});

test('every job has a title that staff understand', () => {
  const t = translator('en');
  expect(JOBS.filter(({ name }) => t(jobTitle(name)) === 'Another job')).toEqual([]);
});
