/** Choosing a filter applies it at once. */
export default function startListSearch(form: HTMLElement): void {
  form.addEventListener('change', (event) => {
    if (event.target instanceof HTMLSelectElement) event.target.form?.requestSubmit();
  });
}
