/** Uploads dropped pictures and reorders the cards. The form posts them in the order shown. */
import type { Picture } from '../../../src/common/images';
import { call, showFailure } from '../../core/api';

async function uploadCard(blank: Element, file: File): Promise<Element> {
  const body = new FormData();
  body.append('pictures', file);
  const picture = await call<Picture & { src: string }>('/api/admin/product-pictures', body);
  const card = blank.cloneNode(true) as Element;
  card.querySelector('img')?.setAttribute('src', picture.src);
  card
    .querySelector('[name=picture]')
    ?.setAttribute('value', `${picture.file} ${picture.width} ${picture.height}`);
  return card;
}

function startButtons(list: HTMLElement, picker: HTMLElement): void {
  list.addEventListener('click', ({ target }) => {
    const button = (target as Element).closest<HTMLElement>('[data-do]');
    const card = button?.closest('li');
    if (!button || !card) return;
    if (button.dataset.do === 'earlier') card.previousElementSibling?.before(card);
    if (button.dataset.do === 'later') card.nextElementSibling?.after(card);
    if (button.dataset.do === 'remove') card.remove();
    (card.isConnected ? button : picker).focus();
  });
}

function startDragging(root: HTMLElement, addFiles: (files: File[]) => void): void {
  let dragged: Element | null = null;
  const cardAt = ({ target }: Event): Element | null =>
    target instanceof Element ? target.closest('li') : null;
  root.addEventListener('dragstart', (event) => (dragged = cardAt(event)));
  root.addEventListener('dragend', () => (dragged = null));
  root.addEventListener('dragover', (event) => event.preventDefault());
  root.addEventListener('drop', (event) => {
    event.preventDefault();
    if (!dragged) return addFiles([...(event.dataTransfer?.files ?? [])]);
    const card = cardAt(event);
    if (!card || card === dragged) return;
    const isLater = dragged.compareDocumentPosition(card) & Node.DOCUMENT_POSITION_FOLLOWING;
    card.insertAdjacentElement(isLater ? 'afterend' : 'beforebegin', dragged);
  });
}

export default function startPictures(root: HTMLElement): void {
  const list = root.querySelector('ul');
  const blank = root.querySelector('fieldset li');
  const picker = root.querySelector<HTMLInputElement>('[type=file]');
  if (!list || !blank || !picker) return;
  for (const fallback of root.querySelectorAll('.without-js')) fallback.remove();

  let uploads = Promise.resolve();
  let waiting = 0;
  const addFiles = (files: File[]): void => {
    for (const file of files) {
      waiting += 1;
      uploads = uploads
        .then(async () => list.append(await uploadCard(blank, file)))
        .catch(showFailure)
        .finally(() => (waiting -= 1));
    }
  };
  picker.addEventListener('change', () => {
    addFiles([...(picker.files ?? [])]);
    picker.value = '';
  });
  // Saving waits for the pictures that are still on their way.
  picker.form?.addEventListener('submit', (event) => {
    if (waiting === 0) return;
    event.preventDefault();
    void uploads.then(() => picker.form?.requestSubmit(event.submitter));
  });
  startButtons(list, picker);
  startDragging(root, addFiles);
}
