// Lets Node import the TypeScript sources, whose imports name no extension.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { transform } from '@swc/core';

const ENDINGS = ['.ts', '.tsx', '/index.ts'];

const SWC_OPTIONS = {
  jsc: { target: 'es2023', transform: { react: { runtime: 'automatic' } } },
  sourceMaps: 'inline',
  inlineSourcesContent: false,
};

function isTypeScript(url) {
  return /\.tsx?$/.test(URL.parse(url)?.pathname ?? '');
}

export function resolve(specifier, context, nextResolve) {
  const { parentURL } = context;
  if (!specifier.startsWith('.') || !isTypeScript(parentURL))
    return nextResolve(specifier, context);
  const url = ENDINGS.map((ending) => new URL(specifier + ending, parentURL)).find(existsSync);
  return url ? { url: url.href, shortCircuit: true } : nextResolve(specifier, context);
}

export async function load(url, context, nextLoad) {
  if (!isTypeScript(url)) return nextLoad(url, context);
  const filename = fileURLToPath(url);
  const { code } = await transform(await readFile(filename, 'utf8'), { ...SWC_OPTIONS, filename });
  return { format: 'module', source: code, shortCircuit: true };
}
