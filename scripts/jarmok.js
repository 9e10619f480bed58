#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';

process.env.NODE_ENV ||= 'production';

// Left to itself, V8 lets the heap grow to four times what is in use before it collects.
setFlagsFromString('--heap-growing-percent=20');

// Loading would grow the young generation by 30 MB. See `src/cli/young-generation.ts`.
setFlagsFromString('--semi-space-growth-factor=1');

await import('../dist/cli/main.js');
