const TYPING_PAUSE = 400;

/** The server decides these when another look is chosen. */
const FOLLOWING_FIELDS = ['shop.accent', 'look.band', 'look.paper', 'colors_of'];

function inputOf(root: ParentNode, name: string): HTMLInputElement | null {
  return root.querySelector(`input[name="${name}"]`);
}

/** Saves each change as the draft, as the form's own button would, and shows it in the frame. */
export default function livePreview(root: HTMLElement): void {
  const form = root.querySelector<HTMLFormElement>('form#edit');
  const draftButton = form?.querySelector<HTMLButtonElement>('button[formaction]');
  const fault = root.querySelector<HTMLElement>('#look-fault');
  if (!form || !draftButton || !fault) return;

  const showSaved = (page: Document, sent: FormData): void => {
    for (const name of FOLLOWING_FIELDS) {
      const input = inputOf(form, name);
      // What was picked while the answer was on its way stays.
      if (input?.value === sent.get(name)) input.value = inputOf(page, name)?.value ?? input.value;
    }
    const reset = inputOf(form, 'reset_colors');
    if (reset && sent.has(reset.name)) reset.checked = false;
    const hasDraft = page.querySelector('#look-draft:not([hidden])') !== null;
    root.querySelector('#look-draft')?.toggleAttribute('hidden', !hasDraft);
    root.querySelector('iframe')?.contentWindow?.location.reload();
  };

  const save = async (): Promise<void> => {
    const sent = new FormData(form);
    const answer = await fetch(draftButton.formAction, { method: 'POST', body: sent });
    const page = new DOMParser().parseFromString(await answer.text(), 'text/html');
    // The sign-in has run out, or the shop has failed: the plain post explains either.
    if (!page.querySelector('#look-fault')) return form.requestSubmit(draftButton);
    const errors = page.querySelector('.error-summary ul') ?? page.querySelector('.error-summary');
    fault.textContent = errors?.textContent ?? '';
    if (!errors) showSaved(page, sent);
  };

  let timer: number | undefined;
  let saving = Promise.resolve();
  const saveInTurn = (): void => {
    saving = saving.then(save).catch(() => {
      fault.textContent = fault.dataset.offline ?? '';
    });
  };

  form.addEventListener('submit', () => clearTimeout(timer));
  form.addEventListener('input', ({ target }) => {
    clearTimeout(timer);
    // A picture changes its own field too, so the page comes anew.
    if ((target as Element).closest('.picture-field')) form.requestSubmit(draftButton);
    else timer = window.setTimeout(saveInTurn, TYPING_PAUSE);
  });
}
