/** The default export of a `*.script.ts`: behaviour that only moves the server's HTML about. */
type Script = (root: HTMLElement) => void | Promise<void>;

async function startScript(root: HTMLElement): Promise<void> {
  // The server names the page's own scripts in its head, so no visitor loads a list of them all.
  const links = document.querySelectorAll<HTMLLinkElement>('link[data-for]');
  const link = [...links].find(({ dataset }) => dataset.for === root.dataset.script);
  if (!link) return;
  const module = (await import(/* @vite-ignore */ link.href)) as { default: Script };
  await module.default(root);
  root.dataset.state = 'ready';
}

/** Starts the script that each `data-script` element names. None of them needs React. */
export function startScripts(within: ParentNode = document): void {
  for (const root of within.querySelectorAll<HTMLElement>('[data-script]')) void startScript(root);
}
