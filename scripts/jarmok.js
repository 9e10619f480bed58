#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';

const LOADING_MS = 3000;

process.env.NODE_ENV ||= 'production';

// Left to itself, V8 lets the heap grow to four times what is in use before it collects.
setFlagsFromString('--heap-growing-percent=100');

// Loading the code would grow the young generation by 30 MB, which only a busy shop needs.
setFlagsFromString('--semi-space-growth-factor=1');
setTimeout(() => setFlagsFromString('--semi-space-growth-factor=2'), LOADING_MS).unref();

await import('../dist/cli/main.js');
