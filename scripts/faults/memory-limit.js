// A limit on the memory of a process with its descendants, by sampled PSS. It needs no privilege.
import { readFileSync, readdirSync } from 'node:fs';

const SAMPLE_MS = 5;

/** A process may end between two readings. */
function unlessGone(read, fallback) {
  try {
    return read();
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes(error.code)) return fallback;
    throw error;
  }
}

function treeOf(pid) {
  const childrenOf = (thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8');
  const listed = unlessGone(() => readdirSync(`/proc/${pid}/task`).map(childrenOf).join(' '), '');
  return [pid, ...(listed.match(/\d+/g) ?? []).flatMap(treeOf)];
}

function megabytesOf(pid) {
  const rollup = unlessGone(() => readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'), '');
  return (Number(/^Pss: +(\d+)/m.exec(rollup)?.[1] ?? 0) * 1024) / 1e6;
}

/** Past the limit it kills the process and fails the run. `end` tells the peaks. */
export function limitMemory(pid, mostMegabytes) {
  const peak = { tree: 0, server: 0 };
  const timer = setInterval(() => {
    const sizes = treeOf(pid).map(megabytesOf);
    peak.tree = Math.max(peak.tree, Math.ceil(sizes.reduce((sum, size) => sum + size)));
    peak.server = Math.max(peak.server, Math.ceil(sizes[0]));
    if (peak.tree <= mostMegabytes) return;
    process.kill(pid, 'SIGKILL');
    throw new Error(`The shop took ${peak.tree} MB, of which the server ${peak.server} MB.`);
  }, SAMPLE_MS);
  return {
    end() {
      clearInterval(timer);
      return peak;
    },
  };
}
