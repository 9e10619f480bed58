#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';

// React renders five times slower unless this is set before it loads.
process.env.NODE_ENV ||= 'production';
// Left to itself, V8 lets the heap grow to four times what is in use before it collects.
setFlagsFromString('--heap-growing-percent=40');
await import('../dist/cli/main.js');
