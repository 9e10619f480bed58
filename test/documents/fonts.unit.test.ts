import { writePdf } from '../../src/formats/pdf';
import { readPdf } from './read-pdf';

const write = (text) =>
  writePdf({
    ...{ language: 'sk', title: '1', author: '2', footer: '3', accent: '#000000', createdAt: 0 },
    blocks: [{ kind: 'paragraph', text }],
  });

test('text can be copied from a document whatever the documents before and beside it said', async () => {
  // Embedding an accented letter or a ligature loads its parts without their characters.
  await write('čšžáéíóú ﬁ');
  const texts = ['cs zaeiou fi ˇ', 'Ľubica őrzi șapte řek'];
  const files = await Promise.all(texts.map(write));
  for (const [index, file] of files.entries()) {
    expect((await readPdf(file)).join()).toContain(texts[index]);
  }
});
