import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { BENCH_DIR, keptFolder } from '../folders.js';
import { median } from '../report.js';
import { install } from '../shops/peer-packages.js';

const MAJOR_VERSION = 12;
const RUNS = 3;
const TRIES = 3;

export async function loadLighthouse() {
  const folder = await keptFolder(`lighthouse-${MAJOR_VERSION}`, (into) =>
    install(into, [`lighthouse@${MAJOR_VERSION}`]),
  );
  const main = path.join(folder, 'node_modules/lighthouse/core/index.js');
  return (await import(pathToFileURL(main))).default;
}

/** One run with the default mobile settings. The whole report is left in the bench folder. */
async function auditOnce(lighthouse, page, run, tries = TRIES) {
  const { name, url, port, cookie } = page;
  const { lhr, report } = await lighthouse(url, {
    port,
    extraHeaders: cookie ? { cookie } : null,
    enableErrorReporting: false,
    disableFullPageScreenshot: true,
    logLevel: 'silent',
  });
  // Chromium now and then begins its trace too late, and Lighthouse asks to be run again.
  if (lhr.runtimeError?.code === 'NO_NAVSTART' && tries > 1)
    return auditOnce(lighthouse, page, run, tries - 1);
  if (lhr.runtimeError) throw new Error(`${url}: ${lhr.runtimeError.message}`);
  if (lhr.finalDisplayedUrl !== url) throw new Error(`${url} led to ${lhr.finalDisplayedUrl}`);
  writeFileSync(path.join(BENCH_DIR, `lighthouse ${name} ${run}.json`), report);
  const score = (category) => Math.round(lhr.categories[category].score * 100);
  const isIndexable = lhr.audits['is-crawlable'].score === 1;
  return {
    scores: ['performance', 'accessibility', 'best-practices'].map(score),
    seo: isIndexable ? score('seo') : undefined,
    lcp: lhr.audits['largest-contentful-paint'].numericValue,
    shift: lhr.audits['cumulative-layout-shift'].numericValue,
    blocking: lhr.audits['total-blocking-time'].numericValue,
  };
}

/** Each figure's median over several runs, as Lighthouse advises, but the worst layout shift. */
export async function audit(lighthouse, page) {
  const runs = [];
  for (let run = 1; run <= RUNS; run += 1) runs.push(await auditOnce(lighthouse, page, run));
  const medianOf = (read) => median(runs.map(read));
  return {
    scores: runs[0].scores.map((_score, index) => medianOf((run) => run.scores[index])),
    seo: runs[0].seo && medianOf((run) => run.seo),
    lcp: medianOf((run) => run.lcp),
    shift: Math.max(...runs.map((run) => run.shift)),
    blocking: medianOf((run) => run.blocking),
  };
}
