/** Takes the place of Vite's module of this name, which would add 0.6 kB to every first view. */

const fetched = new Map<string, Promise<unknown>>();

/** Only a style sheet is waited for. One that fails is asked for again the next time. */
function addLink(file: string): Promise<unknown> {
  const isSheet = file.endsWith('.css');
  const link = document.createElement('link');
  link.rel = isSheet ? 'stylesheet' : 'modulepreload';
  link.href = `/${file}`;
  document.head.append(link);
  if (!isSheet) return Promise.resolve();
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      fetched.delete(file);
      reject(new Error(`${link.href} did not load`));
    };
  });
}

/** Vite wraps each `import()` in this call, with the files that the module needs in turn. */
export async function __vitePreload<Module>(
  load: () => Promise<Module>,
  files: string[] = [],
): Promise<Module> {
  const sheets = files.map((file) => {
    const done = fetched.get(file) ?? addLink(file);
    fetched.set(file, done);
    return done;
  });
  await Promise.all(sheets);
  return load();
}
