// ESLint rules for the import order described in docs/developer/architecture.md.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { FEATURES, nameFault } from './features.js';

const ROOT = path.resolve(import.meta.dirname, '..');

/** A room may import only the rooms after it. */
const ROOMS = [
  'src/cli',
  'src/web',
  'views',
  'islands',
  'src/ui',
  'src/shop',
  'src/formats',
  'src/providers',
  'src/platform',
  'migrations',
  'src/common',
];

/** Rooms that may import only these of the rooms after them. */
const NARROW_ROOMS = {
  views: ['islands', 'src/ui', 'src/common'],
  islands: ['src/ui', 'src/common'],
  'src/ui': ['src/common'],
};

const SERVER_ONLY = /^(node:|zod|libphonenumber-js|knex|src\/common\/(fields|contacts)\.ts)/;
const DATABASE = /^(knex|pg|better-sqlite3|src\/platform\/database\/|src\/platform\/platform\.ts)/;

/** The schemas of the calls' answers. All may use their types, and only the OpenAPI document loads them. */
const ANSWERS = /^src\/web\/(api\/(shapes|descriptions)|[\w-]+\/([\w-]+-)?answers)\.ts$/;

const roomOf = (file) => ROOMS.find((room) => file.startsWith(`${room}/`));
const featureOf = (file) => (roomOf(file) === 'src/shop' ? file.split('/')[2] : undefined);

/** The imported file from the project's root, or the package's name. */
function resolve(from, source) {
  if (!source.startsWith('.')) return source;
  const base = path.posix.join(path.posix.dirname(from), source);
  const candidates = [`${base}.ts`, `${base}.tsx`, `${base}/index.ts`];
  return candidates.find((file) => existsSync(path.join(ROOT, file))) ?? base;
}

function roomFault(from, to, isTypeOnly) {
  const [room, target] = [roomOf(from), roomOf(to)];
  if (ANSWERS.test(to)) {
    const isForDocument = ANSWERS.test(from) || from === 'src/web/api/document.ts';
    return isTypeOnly || isForDocument ? undefined : `import only types from ${to}`;
  }
  const runsInBrowser = room === 'islands' || room === 'src/ui';
  if (runsInBrowser && !isTypeOnly && SERVER_ONLY.test(to))
    return `${to} must stay out of browsers`;
  if (room === 'src/common' && to.startsWith('node:')) return 'src/common does no I/O';
  if (['src/formats', 'src/providers'].includes(room) && DATABASE.test(to))
    return `${room} never touches the database`;
  if (!target || target === room) return undefined;
  if (room === 'views' && target.startsWith('src/shop') && isTypeOnly) return undefined;
  const allowed = NARROW_ROOMS[room] ?? ROOMS.slice(ROOMS.indexOf(room));
  return allowed.includes(target) ? undefined : `${room} may not import ${target}`;
}

function featureFault(from, to) {
  const [feature, target] = [featureOf(from), featureOf(to)];
  if (!target || target === feature) return undefined;
  if (!FEATURES.includes(target)) return `${target} is missing from the order of features`;
  if (target !== 'shop.ts' && to !== `src/shop/${target}/index.ts`)
    return `use ${target} through its index.ts`;
  const isLater = feature && FEATURES.indexOf(target) > FEATURES.indexOf(feature);
  return isLater ? `${feature} comes before ${target}; put the step into the later one` : undefined;
}

const importsByFile = new Map();

/** Imports of types alone are erased by the compiler, so they cannot form a circle. */
function importsOf(file) {
  if (!importsByFile.has(file)) {
    const source =
      /\.tsx?$/.test(file) && roomOf(file) ? readFileSync(path.join(ROOT, file), 'utf8') : '';
    const found = source.matchAll(/^(?:import|export) (?!type )[^;]*?from '(\.[^']*)';/gm);
    importsByFile.set(
      file,
      [...found].map(([, target]) => resolve(file, target)),
    );
  }
  return importsByFile.get(file);
}

function leadsBack(start, goal) {
  const reached = new Set([start]);
  for (const file of reached) for (const next of importsOf(file)) reached.add(next);
  return reached.has(goal);
}

const imports = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const from = path.relative(ROOT, context.filename).replaceAll(path.sep, '/');
    function check(node) {
      if (typeof node.source?.value !== 'string') return;
      const to = resolve(from, node.source.value);
      const isTypeOnly = node.importKind === 'type' || node.exportKind === 'type';
      const isCircle = !isTypeOnly && node.type !== 'ImportExpression' && leadsBack(to, from);
      const message =
        roomFault(from, to, isTypeOnly) ??
        featureFault(from, to) ??
        (isCircle && `${to} imports this file in turn`);
      if (message) context.report({ node, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

const names = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const file = path.relative(ROOT, context.filename).replaceAll(path.sep, '/');
    return {
      Program(node) {
        const message = nameFault(file);
        if (message) context.report({ node, message });
      },
      // The browser finds an island's or a script's file by this name.
      "CallExpression[callee.name='island'] > ObjectExpression > Property[key.name='name']"(node) {
        if (file !== `islands/${node.value.value}.island.tsx`)
          context.report({ node, message: "An island has its file's name." });
      },
      "JSXAttribute[name.name='data-script'] > Literal"(node) {
        if (!existsSync(path.join(ROOT, `islands/${node.value}.script.ts`)))
          context.report({ node, message: 'There is no such script.' });
      },
      ExportAllDeclaration(node) {
        context.report({ node, message: 'List what others may use.' });
      },
    };
  },
};

export default { rules: { imports, names } };
