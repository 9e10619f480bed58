/** A newcomer's page carries its styles, so that it shows after one round trip instead of two. */
import { hash } from 'node:crypto';
import type { LinkedSheet } from '../core/page-renderer';

export interface FirstView {
  html: string;
  /** What the content security policy must allow. */
  styleSources: string[];
}

/** As the browser will read it between the tags: the policy's hash is of that text. */
function styleText(css: string): string {
  return css.replace(/\r\n?/g, '\n').replaceAll('\0', '\uFFFD').replaceAll('</', '<\\/');
}

/** The next pages link the sheets, so the browser fetches them all while this one is read. */
export function withSheetsInside(page: string, sheets: LinkedSheet[]): FirstView {
  const styleSources: string[] = [];
  const html = page.replace(/<link rel="stylesheet"[^>]* href="([^"]+)"\/?>/g, (link, href) => {
    const sheet = sheets.find((each) => each.href === href);
    if (!sheet) return link;
    const text = styleText(sheet.css);
    styleSources.push(`'sha256-${hash('sha256', text, 'base64')}'`);
    return `<style>${text}</style>`;
  });
  const links = sheets
    .map(({ href }) => `<link rel="prefetch" href="${href}" fetchpriority="high">`)
    .join('');
  return { html: html.replace(/<\/body>(?!.*<\/body>)/s, `${links}</body>`), styleSources };
}
