/** Tiptap, knowing every tag that `platform/html.ts` lets through, so that editing drops none. */
import { Editor, Mark, Node } from '@tiptap/core';
import { Image } from '@tiptap/extension-image';
import { StarterKit } from '@tiptap/starter-kit';

const TABLE_NODES = [
  Node.create({
    name: 'table',
    group: 'block',
    content: 'tr+',
    isolating: true,
    parseHTML: () => [{ tag: 'table' }],
    renderHTML: () => ['table', ['tbody', 0]],
  }),
  Node.create({
    name: 'tr',
    content: '(th | td)*',
    parseHTML: () => [{ tag: 'tr' }],
    renderHTML: () => ['tr', 0],
  }),
  ...['th', 'td'].map((tag) =>
    Node.create({
      name: tag,
      content: 'block+',
      isolating: true,
      addAttributes: () => ({ colspan: { default: null }, rowspan: { default: null } }),
      parseHTML: () => [{ tag }],
      renderHTML: ({ HTMLAttributes }) => [tag, HTMLAttributes, 0],
    }),
  ),
];

const INDEX_MARKS = ['sub', 'sup'].map((tag) =>
  Mark.create({
    name: tag,
    excludes: 'sub sup',
    parseHTML: () => [{ tag }],
    renderHTML: () => [tag, 0],
  }),
);

/** The textarea stays the posted field, and is written only when the text has been edited. */
export function createEditor(
  element: HTMLElement,
  source: HTMLTextAreaElement,
  label: string,
): Editor {
  const editor = new Editor({
    element,
    content: source.value,
    injectCSS: false,
    extensions: [
      StarterKit.configure({
        code: false,
        codeBlock: false,
        heading: { levels: [2, 3, 4] },
        link: { openOnClick: false, HTMLAttributes: { target: null, rel: null } },
      }),
      Image.configure({ inline: true }),
      ...TABLE_NODES,
      ...INDEX_MARKS,
    ],
    editorProps: {
      attributes: {
        class: 'prose',
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-label': label,
      },
    },
  });
  // Tiptap adds a last paragraph by itself, in a transaction that follows one with no change.
  editor.on('update', ({ transaction }) => {
    if (transaction.docChanged) source.value = editor.isEmpty ? '' : editor.getHTML();
  });
  return editor;
}
