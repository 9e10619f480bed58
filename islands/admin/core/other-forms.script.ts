type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const FIELDS =
  'form[id] :is(textarea, select, input:not([type]), input[type=text], input[type=number])[id]';

/** Blocked storage only forgets. */
function swapStored(key: string, typed?: Record<string, string>): Record<string, string> {
  try {
    const stored = JSON.parse(sessionStorage.getItem(key) ?? '{}') as Record<string, string>;
    if (typed) sessionStorage.setItem(key, JSON.stringify(typed));
    else sessionStorage.removeItem(key);
    return stored;
  } catch {
    return {};
  }
}

/** Sending one form of a page brings the page anew. What was typed in its other forms comes back. */
export default function keepOtherForms(marker: HTMLElement): void {
  const key = `typed ${marker.dataset.record}`;
  const page = marker.closest('main') ?? marker;
  const fields = [...page.querySelectorAll<Field>(FIELDS)];
  const touched = new Set<EventTarget | null>();
  const kept = swapStored(key);
  for (const field of fields) {
    const value = kept[field.id];
    if (value === undefined) continue;
    field.value = value;
    field.closest('details')?.setAttribute('open', '');
    touched.add(field);
  }
  // Also what was typed before this script came, and what a refused form shows.
  const isTyped = (field: Field): boolean =>
    touched.has(field) ||
    ('defaultValue' in field && field.value !== field.defaultValue) ||
    Boolean(field.form?.querySelector('[aria-invalid]'));

  page.addEventListener('input', ({ target }) => touched.add(target));
  page.addEventListener('submit', ({ target }) => {
    if ((target as HTMLFormElement).target === '_blank') return;
    const typed = fields.filter((field) => field.form !== target && isTyped(field));
    swapStored(key, Object.fromEntries(typed.map(({ id, value }) => [id, value])));
  });
}
