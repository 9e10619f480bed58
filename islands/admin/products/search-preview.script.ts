import { type ResultSurroundings, previewResult } from '../../../src/common/search-engines';

export default function startSearchPreview(preview: HTMLElement): void {
  const form = preview.closest('form');
  const around = JSON.parse(preview.dataset.around ?? '') as ResultSurroundings;

  function typed(field: string): string {
    const name = `${field}_${preview.dataset.language}`;
    return form?.querySelector<HTMLInputElement>(`[name="${name}"]`)?.value.trim() ?? '';
  }

  function update(): void {
    for (const [part, text] of Object.entries(previewResult(around, typed)))
      preview.querySelector(`[data-part="${part}"]`)?.replaceChildren(text);
  }

  form?.addEventListener('input', update);
  update();
}
