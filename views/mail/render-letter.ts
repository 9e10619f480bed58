import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Letter, LetterBlock, Letterhead } from '../../src/common/letters';
import { LetterView } from './LetterView';

function blockAsText(block: LetterBlock): string {
  switch (block.kind) {
    case 'rows':
      return block.rows.map((row) => `${row.label}: ${row.value}`).join('\n');
    case 'button':
    case 'link':
      return `${block.text}: ${block.url}`;
    case 'subheading':
      return block.text.toUpperCase();
    case 'image':
      return '';
    default:
      return block.text;
  }
}

export function renderLetter(letter: Letter, from: Letterhead): { html: string; text: string } {
  const signature = ['-- ', from.name, from.url, ...from.footer].join('\n');
  return {
    html: `<!DOCTYPE html>${renderToStaticMarkup(createElement(LetterView, { letter, from }))}`,
    text: [letter.heading, ...letter.blocks.map(blockAsText), signature]
      .filter(Boolean)
      .join('\n\n'),
  };
}
