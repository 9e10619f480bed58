#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';

process.env.NODE_ENV ||= 'production';

// Left to itself, V8 lets the heap grow to four times what is in use before it collects.
setFlagsFromString('--heap-growing-percent=30');

// Loading would grow the young generation by 30 MB; `serve` lets it grow once the shop is open.
// Node's `--max-semi-space-size` would do too, but not every system's `env` passes it from here.
if (['serve', 'demo'].includes(process.argv[2])) setFlagsFromString('--semi-space-growth-factor=1');

await import('../dist/cli/main.js');
