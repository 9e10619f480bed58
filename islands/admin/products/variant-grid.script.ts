/** The arrow keys move through a column, and leaving with unsaved cells asks first. */
const ROW_STEPS: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1 };

function moveInColumn(form: HTMLElement, event: KeyboardEvent): void {
  const cell = event.target as HTMLInputElement;
  const step = ROW_STEPS[event.key];
  if (!step || !cell.matches('td input')) return;
  event.preventDefault();
  const [column] = cell.name.split('_');
  const cells = [...form.querySelectorAll<HTMLInputElement>(`td [name^="${column}_"]`)];
  const next = cells[cells.indexOf(cell) + step];
  next?.focus();
  next?.select();
}

function isEdited(cell: HTMLInputElement): boolean {
  return cell.value !== cell.defaultValue || cell.checked !== cell.defaultChecked;
}

export default function startVariantGrid(form: HTMLElement): void {
  let isSent = false;
  form.addEventListener('submit', () => (isSent = true));
  form.addEventListener('keydown', (event) => moveInColumn(form, event));
  addEventListener('beforeunload', (event) => {
    const cells = [...form.querySelectorAll<HTMLInputElement>('td input')];
    const isRefused = form.querySelector('.error-summary') !== null;
    if (!isSent && (isRefused || cells.some(isEdited))) event.preventDefault();
  });
}
