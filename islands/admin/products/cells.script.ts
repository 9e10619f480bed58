/** Marks the changed cells of the list of products, and moves between them as a spreadsheet does. */
export default function startCells(bar: HTMLElement): void {
  const cells = [...document.querySelectorAll<HTMLInputElement>('input[data-seen]')];
  const count = bar.querySelector<HTMLElement>('[data-changed]');
  const isChanged = (cell: HTMLInputElement): boolean => cell.value.trim() !== cell.dataset.seen;
  let isSaving = false;

  const mark = (): void => {
    for (const cell of cells) cell.toggleAttribute('data-changed', isChanged(cell));
    const changed = cells.filter(isChanged).length;
    bar.toggleAttribute('data-untouched', changed === 0);
    if (count) count.textContent = changed > 0 ? `${count.dataset.changed} ${changed}` : '';
  };
  const onKey = (cell: HTMLInputElement, event: KeyboardEvent): void => {
    if (event.key === 'Escape') {
      cell.value = cell.dataset.seen ?? '';
      cell.select();
      return mark();
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const column = cells.filter(({ dataset }) => dataset.column === cell.dataset.column);
    column[column.indexOf(cell) + step]?.focus();
  };

  for (const cell of cells) {
    cell.addEventListener('input', mark);
    cell.addEventListener('focus', () => cell.select());
    cell.addEventListener('keydown', (event) => onKey(cell, event));
  }
  document.addEventListener('submit', ({ target }) => (isSaving = target === cells[0]?.form));
  // Paging, searching and a bulk change all bring the list anew.
  addEventListener('beforeunload', (event) => {
    if (!isSaving && cells.some(isChanged)) event.preventDefault();
  });
  mark();
}
