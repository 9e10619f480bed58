/** One checkbox ticks all the rows of the page. */
export default function startChooseAll(form: HTMLElement): void {
  const all = form.querySelector<HTMLInputElement>('[data-choose-all]');
  if (!all) return;
  const tickRows = (): void => {
    for (const row of document.querySelectorAll<HTMLInputElement>('[name=ids]'))
      row.checked = all.checked;
  };
  all.addEventListener('change', tickRows);
  if (all.checked) tickRows();
}
