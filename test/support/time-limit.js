// The runner has no time limit of its own, so one stuck test would hold the whole run.
import { addEventHandler } from 'jest-circus';

const DEFAULT_LIMIT_MS = 120_000;

function limit(step) {
  const { fn, timeout = DEFAULT_LIMIT_MS } = step;
  step.fn = async () => {
    let timer;
    const late = new Promise((_resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`Not finished within ${timeout} ms`)), timeout);
    });
    try {
      await Promise.race([fn(), late]);
    } finally {
      clearTimeout(timer);
    }
  };
}

addEventHandler(({ name }, { currentDescribeBlock }) => {
  if (name === 'add_test') limit(currentDescribeBlock.children.at(-1));
  if (name === 'add_hook') limit(currentDescribeBlock.hooks.at(-1));
});
