import { readFileSync } from 'node:fs';
import { type Plugin, type UserConfig, Visitor, defineConfig, parseSync } from 'vite';
import ssr from 'vite-plugin-ssr/plugin';
import { FONT_SUBSETS, HOSTED_FONTS, fontFile } from './src/common/looks.ts';
import { SPRITES } from './src/ui/icon-names.ts';

function iconSymbol(name: string): string {
  const svg = readFileSync(`node_modules/lucide-static/icons/${name}.svg`, 'utf8');
  const shapes = /<svg[^>]*>([^]*)<\/svg>/.exec(svg)?.[1]?.replace(/\s*\n\s*/g, '');
  return `<symbol id="${name}" viewBox="0 0 24 24">${shapes}</symbol>`;
}

const iconSprite: Plugin = {
  name: 'icon-sprite',
  apply: (config) => !config.build?.ssr,
  generateBundle() {
    for (const { file, names } of SPRITES) {
      const symbols = names.map(iconSymbol).join('');
      const source = `<svg xmlns="http://www.w3.org/2000/svg"><!-- Lucide, ISC licence -->${symbols}</svg>`;
      this.emitFile({ type: 'asset', fileName: file, source });
    }
  },
};

/** The looks' fonts with their licences. A browser may keep an older edition, so names hold no hash. */
const hostedFonts: Plugin = {
  name: 'hosted-fonts',
  apply: (config) => !config.build?.ssr,
  generateBundle() {
    for (const font of HOSTED_FONTS) {
      const copy = (from: string, fileName: string): void => {
        const source = readFileSync(`node_modules/@fontsource-variable/${font}/${from}`);
        this.emitFile({ type: 'asset', fileName, source });
      };
      copy('LICENSE', `assets/fonts/${font}-LICENSE.txt`);
      for (const subset of FONT_SUBSETS) {
        copy(`files/${font}-${subset}-wght-normal.woff2`, fontFile(font, subset));
      }
    }
  },
};

/** The preload helper would be a file apart, since the plugin's unused router shares it. */
const CLIENT = { name: 'client', test: /\+client\.ts$|preload-helper/ };

/**
 * Adding to the cart, with all that it imports. A slow line that the pictures share brings each
 * connection about 4 kB a round trip, so the two halves side by side come one trip before the whole.
 */
const CART = { name: 'cart', test: /cart\/add-to-cart\.ts$/ };

/** Left in its page's own file, the second sheet would be linked before the first. */
const SECOND_SHEET = { name: 'other-styles', test: /other-styles\.ts$/ };

const BROWSER_FILES = { output: { codeSplitting: { groups: [CART, CLIENT, SECOND_SHEET] } } };

/** Older than Vite's own choice: an iPhone 7 stops at iOS 15. */
const OLDEST_BROWSERS = ['safari15.4', 'ios15.4', 'chrome105', 'firefox115'];

/** The styles, the islands and the tags that load them. */
function pages(isForServer = false): UserConfig {
  return {
    plugins: [
      ssr({ disableAutoFullBuild: true, includeAssetsImportedByServer: false }),
      iconSprite,
      hostedFonts,
    ],
    publicDir: false,
    build: {
      target: isForServer ? undefined : OLDEST_BROWSERS,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      rollupOptions: isForServer ? {} : BROWSER_FILES,
    },
  };
}

/**
 * What every start loads. From their hundreds of files they take 0.5 s longer than from a bundle.
 * `ibantools` and `saxes` stay outside, since the build finds no text of their licences to copy.
 */
const BUNDLED_PACKAGES = [
  'commander',
  'cookie',
  'csv-parse',
  'csv-stringify',
  'express',
  'express-session',
  'fflate',
  'helmet',
  'i18next',
  'iconv-lite',
  'ipaddr.js',
  'knex',
  'libphonenumber-js',
  'lru-cache',
  'multer',
  'otpauth',
  'pino',
  'rate-limiter-flexible',
  'react',
  'react-dom',
  'vite-plugin-ssr',
  'zod',
];

/** Knex names the driver of every database that it knows. */
const OTHER_DRIVERS = /^(mysql2?|mariadb|oracledb|sqlite3|tedious|pg-query-stream)(\/|$)/;

/** V8 keeps the source in memory, at two bytes a character if a single one is beyond Latin-1. */
const ONLY_ESCAPED = {
  compress: false,
  mangle: false,
  codegen: { removeWhitespace: false, asciiOnly: true },
};

interface Insertion {
  at: number;
  text: string;
}

function withInsertions(code: string, insertions: Insertion[]): string {
  const inOrder = insertions.toSorted((a, b) => a.at - b.at);
  const parts = inOrder.map(({ at, text }, index) => text + code.slice(at, inOrder[index + 1]?.at));
  return code.slice(0, inOrder[0]?.at) + parts.join('');
}

/**
 * Node 20 gives every `{ ...row, more }` a hidden class of its own, which takes six times as long
 * and leaves garbage in the old generation. `{ ...{}, ...row, more }` means the same, and does not.
 */
const sharedShapes: Plugin = {
  name: 'shared-shapes',
  renderChunk(code, { fileName }) {
    const insertions: Insertion[] = [];
    new Visitor({
      ObjectExpression({ properties: [first, second] }) {
        if (first?.type === 'SpreadElement' && second)
          insertions.push({ at: first.start, text: '...{}, ' });
      },
    }).visit(parseSync(fileName, code).program);
    return withInsertions(code, insertions);
  },
};

/**
 * V8 makes the function of `a.b = function () {}` in the old generation, where it keeps all that it
 * can reach until a full collection. Knex does that for each transaction, and express-session for
 * each request. `a.b = (0, function () {})` means the same, and dies young.
 */
const youngClosures: Plugin = {
  name: 'young-closures',
  renderChunk(code, { fileName }) {
    const insertions: Insertion[] = [];
    new Visitor({
      AssignmentExpression({ left, right }) {
        if (left.type !== 'MemberExpression' || !right.type.endsWith('FunctionExpression')) return;
        insertions.push({ at: right.start, text: '(0, ' }, { at: right.end, text: ')' });
      },
    }).visit(parseSync(fileName, code).program);
    return withInsertions(code, insertions);
  },
};

const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as Record<string, object>;
const PACKAGES = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });

/** The `jarmok` command, with the server and its views. */
const command: UserConfig = {
  plugins: [sharedShapes, youngClosures],
  publicDir: false,
  // React's other build is five times slower.
  define: { 'process.env.NODE_ENV': '"production"' },
  ssr: {
    noExternal: true,
    external: PACKAGES.filter((name) => !BUNDLED_PACKAGES.includes(name)),
  },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    reportCompressedSize: false,
    license: { fileName: 'LICENSES.md' },
    rollupOptions: { external: OTHER_DRIVERS, output: { comments: false, minify: ONLY_ESCAPED } },
  },
};

export default defineConfig(({ mode, isSsrBuild }) =>
  mode === 'command' ? command : pages(isSsrBuild),
);
