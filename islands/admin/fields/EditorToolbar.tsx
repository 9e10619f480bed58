import type { ChainedCommands, Editor } from '@tiptap/core';
import { type ReactElement, useEffect, useReducer, useRef } from 'react';
import { Button } from '../../../src/ui/Button';
import { useLocale } from '../../../src/ui/locale';
import { call, showFailure } from '../../core/api';

interface Tool {
  name: string;
  sign: string;
  run: (chain: ChainedCommands) => ChainedCommands;
  isActive?: (editor: Editor) => boolean;
}

function mark(name: string, sign: string): Tool {
  return {
    name,
    sign,
    run: (chain) => chain.toggleMark(name),
    isActive: (editor) => editor.isActive(name),
  };
}

function block(name: string, sign: string, run: Tool['run']): Tool {
  return { name, sign, run, isActive: (editor) => editor.isActive(name) };
}

function heading(level: 2 | 3 | 4): Tool {
  return {
    name: `heading${level}`,
    sign: `H${level}`,
    run: (chain) => chain.toggleHeading({ level }),
    isActive: (editor) => editor.isActive('heading', { level }),
  };
}

const TOOLS: Tool[] = [
  mark('bold', 'B'),
  mark('italic', 'I'),
  mark('underline', 'U'),
  mark('strike', 'S'),
  mark('sub', 'x₂'),
  mark('sup', 'x²'),
  heading(2),
  heading(3),
  heading(4),
  block('bulletList', '•', (chain) => chain.toggleBulletList()),
  block('orderedList', '1.', (chain) => chain.toggleOrderedList()),
  block('blockquote', '„“', (chain) => chain.toggleBlockquote()),
  { name: 'rule', sign: '―', run: (chain) => chain.setHorizontalRule() },
  { name: 'undo', sign: '↶', run: (chain) => chain.undo() },
];

function editLink(editor: Editor, question: string): void {
  const typed = prompt(question, String(editor.getAttributes('link').href ?? ''))?.trim();
  if (typed === undefined) return;
  const href = /^([/#]|[a-z]+:)/i.test(typed) ? typed : `https://${typed}`;
  const chain = editor.chain().focus().extendMarkRange('link');
  if (!typed) chain.unsetLink();
  else if (!editor.state.selection.empty || editor.isActive('link')) chain.setLink({ href });
  else
    chain.insertContent({ type: 'text', text: typed, marks: [{ type: 'link', attrs: { href } }] });
  chain.run();
}

async function insertPicture(
  editor: Editor,
  input: HTMLInputElement,
  question: string,
): Promise<void> {
  const [file] = input.files ?? [];
  if (!file) return;
  const body = new FormData();
  body.append('picture', file);
  input.value = '';
  const picture = await call<{ src: string }>('/api/admin/text-pictures', body);
  editor
    .chain()
    .focus()
    .setImage({ ...picture, alt: prompt(question) ?? '' })
    .run();
}

export function EditorToolbar({ editor }: { editor: Editor }): ReactElement {
  const { t } = useLocale();
  const picker = useRef<HTMLInputElement>(null);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    editor.on('transaction', redraw);
    return () => void editor.off('transaction', redraw);
  }, [editor]);
  const common = { type: 'button', look: 'quiet', size: 'small' } as const;
  return (
    <>
      {TOOLS.map(({ name, sign, run, isActive }) => (
        <Button
          {...common}
          key={name}
          data-tool={name}
          label={t(`admin-fields.editor.${name}`)}
          aria-pressed={isActive?.(editor)}
          onClick={() => run(editor.chain().focus()).run()}
          data-sign={sign}
        />
      ))}
      <Button
        {...common}
        icon="link"
        label={t('admin-fields.editor.link')}
        onClick={() => editLink(editor, t('admin-fields.editor.askLink'))}
      />
      <Button
        {...common}
        icon="image"
        label={t('admin-fields.editor.picture')}
        onClick={() => picker.current?.click()}
      />
      <input
        ref={picker}
        type="file"
        accept="image/*"
        hidden
        onChange={({ target }) =>
          void insertPicture(editor, target, t('admin-fields.editor.askAlt')).catch(showFailure)
        }
      />
    </>
  );
}
