/** Choosing a filter applies it at once. */
export default function startListSearch(form: HTMLElement): void {
  form.addEventListener('change', ({ target }) => {
    const control = target as HTMLInputElement | HTMLSelectElement;
    if (control.type !== 'search') control.form?.requestSubmit();
  });
}
