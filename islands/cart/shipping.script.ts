import { followNextStep } from './next-step';
import { stepChanges } from './step-changes';

type Choice = HTMLInputElement | HTMLSelectElement;

/** What is chosen on the screen, and was not in the HTML that the server sent last. */
function unsentChoices(root: HTMLElement): Choice[] {
  const changed = '.choice :checked:not([checked]),[name=country] :checked:not([selected])';
  return [...root.querySelectorAll(changed)].map((each) => each.closest('[name]') as Choice);
}

/** Sends each choice of step 2 at once, then swaps in the page as the server has it. */
export default function startShipping(root: HTMLElement): void {
  const { isUnderWay, send, settled } = stepChanges({
    root: () => root,
    onUpdating: (isUpdating) => root.toggleAttribute('data-updating', isUpdating),
  });

  function choose(choices: Choice[]): void {
    const named = choices.filter(({ name }) => name).map(({ name, value }) => [name, value]);
    if (named.length > 0) void send('/api/cart/shipping', Object.fromEntries(named) as object);
  }

  /** Going on waits for the choices under way, which would otherwise arrive after it. */
  function holdSubmit(event: SubmitEvent): void {
    if (!isUnderWay()) return;
    event.preventDefault();
    event.stopPropagation();
    const button = document.getElementById('continue');
    if (!button || button.ariaBusy) return;
    button.ariaBusy = 'true';
    void settled().then(() => {
      button.ariaBusy = null;
      document.getElementById('continue')?.click();
    });
  }

  function skipPost(event: SubmitEvent): void {
    if (event.submitter?.id === 'continue' && unsentChoices(root).length === 0)
      followNextStep(event);
  }

  // The shopper may have been quicker than this script.
  choose(unsentChoices(root));
  root.addEventListener('input', ({ target }) => choose([target as Choice]));
  root.addEventListener('submit', holdSubmit, { capture: true });
  root.addEventListener('submit', skipPost);
}
