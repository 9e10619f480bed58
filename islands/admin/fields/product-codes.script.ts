import { withQuery } from '../../../src/common/paths';
import type { Answers } from '../../../src/web/api/descriptions';
import { call, showFailure } from '../../core/api';

type Suggestion = Answers['GET /api/admin/product-suggestions'][number];

const TYPING_PAUSE = 200;

/** Finds products by name, and adds the chosen one as a line of the textarea. */
export default function startProductCodes(root: HTMLElement): void {
  const lines = root.querySelector('textarea');
  const search = root.querySelector('input');
  const results = root.querySelector<HTMLElement>('[data-results]');
  if (!lines || !search || !results) return;

  const add = ({ code, name }: Suggestion): void => {
    const line = `${code}${root.dataset.quantities ? ' × 1' : ''} | ${name}`;
    lines.value = `${lines.value.trim()}\n${line}`.trim();
    search.value = '';
    results.replaceChildren();
    search.focus();
  };
  const buttonOf = (product: Suggestion): HTMLElement =>
    Object.assign(document.createElement('button'), {
      type: 'button',
      className: 'button secondary small',
      textContent: `${product.name} (${product.code})`,
      onclick: () => add(product),
    });
  const suggest = async (): Promise<void> => {
    const q = search.value.trim();
    if (!q) return results.replaceChildren();
    const found = await call<Suggestion[]>(withQuery('/api/admin/product-suggestions', { q }));
    if (q !== search.value.trim()) return;
    results.replaceChildren(
      ...(found.length > 0 ? found.map(buttonOf) : [results.dataset.results ?? '']),
    );
  };

  let pause: ReturnType<typeof setTimeout> | undefined;
  search.addEventListener('input', () => {
    clearTimeout(pause);
    pause = setTimeout(() => void suggest().catch(showFailure), TYPING_PAUSE);
  });
  search.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    results.querySelector('button')?.click();
  });
  if (search.value) void suggest().catch(showFailure);
}
