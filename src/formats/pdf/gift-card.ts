/** A gift card to cut out, on the upper half of an A4 page, with how to spend it below. */
import { buffer } from 'node:stream/consumers';
import type { Instant } from '../../common/dates';
import { BODY, COLORS, type Sheet, rule, write } from './sheet';
import type { PdfBrand } from './types';
import { openSheet } from './write-pdf';

export interface PrintedCard extends PdfBrand {
  language: string;
  createdAt: Instant;
  title: string;
  amount: string;
  code: string;
  labels: Record<'code' | 'name' | 'howTo', string>;
  /** Where they are empty, lines are left to write on. */
  name: string;
  message: string;
  steps: string[];
  smallPrint: string;
}

const CARD = { ...BODY, y: 56, height: 340, radius: 16 };
const TEXT = { x: CARD.x + 32, width: 330 };
const RIBBON = { x: CARD.x + CARD.width - 76, y: CARD.y + 92, width: 26 };

/** The right half of a bow, around its knot. */
const BOW = {
  tail: 'M 0 2 C 16 16 30 38 44 66 L 29 60 L 23 76 C 16 48 8 26 -4 10 Z',
  loop: 'M 0 0 C 12 -34 52 -58 60 -30 C 66 -6 30 8 0 0 Z',
  fold: 'M 6 -3 C 18 -18 36 -28 42 -22 C 44 -14 24 -4 6 -3 Z',
};

function drawBow(sheet: Sheet, accent: string): void {
  for (const side of [1, -1]) {
    sheet.save().translate(RIBBON.x, RIBBON.y).scale(side, 1).lineWidth(1.5).lineJoin('round');
    sheet.path(BOW.tail).fillAndStroke(accent, COLORS.tint);
    sheet.path(BOW.loop).fillAndStroke(accent, COLORS.tint);
    sheet.path(BOW.fold).fillOpacity(0.25).fill(COLORS.ink).restore();
  }
  sheet.roundedRect(RIBBON.x - 10, RIBBON.y - 11, 20, 22, 7).fillAndStroke(accent, COLORS.tint);
}

function drawWrapping(sheet: Sheet, accent: string): void {
  const { x, y, width, height, radius } = CARD;
  sheet.save().roundedRect(x, y, width, height, radius).clip();
  sheet.rect(x, y, width, height).fill(COLORS.tint);
  sheet.rect(RIBBON.x - RIBBON.width / 2, y, RIBBON.width, height).fill(accent);
  sheet.restore();
  sheet.roundedRect(x, y, width, height, radius).lineWidth(1).stroke(COLORS.line);
  drawBow(sheet, accent);
}

function drawDedication(sheet: Sheet, { labels, name, message }: PrintedCard, y: number): void {
  const end = write(sheet, [['heading', `${labels.name} ${name}`]], { ...TEXT, y });
  if (!name) rule(sheet, { ...TEXT, y: y + 17 }, COLORS.muted);
  if (message) write(sheet, [['large', message]], { ...TEXT, y: end + 6 });
  else if (!name) rule(sheet, { ...TEXT, y: y + 45 }, COLORS.muted);
}

function drawFace(sheet: Sheet, card: PrintedCard): void {
  const top = CARD.y + 26;
  if (card.logo) sheet.image(card.logo, TEXT.x, top, { fit: [150, 30] });
  else write(sheet, [['heading', card.author]], { ...TEXT, y: top + 4 });
  write(sheet, [['title', card.title]], { ...TEXT, y: top + 44 });
  write(sheet, [['amount', card.amount]], { ...TEXT, y: top + 66 });
  drawDedication(sheet, card, top + 132);

  const y = CARD.y + CARD.height - 76;
  sheet.roundedRect(TEXT.x, y, TEXT.width, 50, 8).fillAndStroke('white', COLORS.line);
  const box = { ...TEXT, align: 'center' } as const;
  write(sheet, [['small', card.labels.code]], { ...box, y: y + 8 });
  write(sheet, [['code', card.code]], { ...box, y: y + 21 });
}

function drawInstructions(sheet: Sheet, card: PrintedCard): void {
  const span = { x: TEXT.x, width: CARD.width - 64 };
  const top = CARD.y + CARD.height + 40;
  let y = write(sheet, [['heading', card.labels.howTo]], { ...span, y: top }) + 10;
  for (const [index, step] of card.steps.entries()) {
    sheet.circle(span.x + 10, y + 6.5, 10).fill(COLORS.tint);
    write(sheet, [['strong', `${index + 1}`]], { x: span.x, y: y + 1, width: 20, align: 'center' });
    y = write(sheet, [['large', step]], { x: span.x + 30, y, width: span.width - 30 }) + 12;
  }
  rule(sheet, { ...span, y: y + 4 });
  y = write(sheet, [['muted', card.smallPrint]], { ...span, y: y + 16 });
  write(sheet, [['muted', `${card.author} · ${card.footer}`]], { ...span, y: y + 6 });
}

export async function writeGiftCard(card: PrintedCard): Promise<Buffer> {
  const sheet = await openSheet(card);
  drawWrapping(sheet, card.accent);
  drawFace(sheet, card);
  drawInstructions(sheet, card);
  sheet.end();
  return buffer(sheet);
}
