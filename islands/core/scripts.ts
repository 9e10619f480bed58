import type { IslandModules } from './loader';

/** The default export of a `*.script.ts`: behaviour that only moves the server's HTML about. */
type Script = (root: HTMLElement) => void;

/** Starts the script that each `data-script` element names. None of them needs React. */
export function startScripts(modules: IslandModules): void {
  for (const root of document.querySelectorAll<HTMLElement>('[data-script]')) {
    const file = Object.keys(modules).find((path) =>
      path.endsWith(`/${root.dataset.script}.script.ts`),
    );
    void modules[file ?? '']?.().then((module) => {
      (module as { default: Script }).default(root);
      root.dataset.state = 'ready';
    });
  }
}
