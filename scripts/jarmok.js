#!/usr/bin/env node
// React renders five times slower unless this is set before it loads.
process.env.NODE_ENV ||= 'production';
await import('../dist/cli/main.js');
