/** Ctrl+K or ⌘K goes to the search box. A bare key would get in the way of speech input (WCAG 2.1.4). */
export default function startSearchKey(root: HTMLElement): void {
  const form = root as HTMLFormElement;
  const box = form.elements.namedItem('q') as HTMLInputElement;
  document.addEventListener('keydown', (event) => {
    const isSearchKey = (event.ctrlKey || event.metaKey) && /^k$/i.test(event.key);
    if (!isSearchKey || event.altKey || event.shiftKey || event.defaultPrevented) return;
    event.preventDefault();
    const isHidden = box.offsetParent === null;
    if (isHidden) return location.assign(form.action);
    box.focus();
    box.select();
  });
}
