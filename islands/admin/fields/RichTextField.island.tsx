import type { Editor } from '@tiptap/core';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Button } from '../../../src/ui/Button';
import { classes } from '../../../src/ui/classes';
import { useLocale } from '../../../src/ui/locale';
import { island } from '../../core/island';
import { EditorToolbar } from './EditorToolbar';

interface RichTextFieldProps {
  name: string;
  label: string;
  value: string;
  error?: string;
  hint?: string;
  id?: string;
}

function RichTextField(props: RichTextFieldProps): ReactElement {
  const { name, label, value, error, hint, id = `text-${name}` } = props;
  const { t } = useLocale();
  const source = useRef<HTMLTextAreaElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor>();
  const [showsSource, setShowsSource] = useState(true);

  useEffect(() => {
    void import('./editor').then(({ createEditor }) => {
      if (!sheet.current || !source.current) return;
      setEditor(createEditor(sheet.current, source.current, label));
      // Whoever is already typing keeps the plain field.
      setShowsSource(document.activeElement === source.current);
    });
  }, [label]);

  const switchView = (): void => {
    if (showsSource)
      editor?.commands.setContent(source.current?.value ?? '', { emitUpdate: false });
    setShowsSource(!showsSource);
  };

  return (
    <div className="field rich-text">
      <label htmlFor={id}>{label}</label>
      {editor && (
        <div className="rich-tools" role="group" aria-label={t('admin-fields.editor.tools')}>
          {!showsSource && <EditorToolbar editor={editor} />}
          <Button
            type="button"
            look="quiet"
            size="small"
            aria-pressed={showsSource}
            onClick={switchView}
          >
            HTML
          </Button>
        </div>
      )}
      <textarea
        ref={source}
        id={id}
        name={name}
        rows={8}
        defaultValue={value}
        hidden={!showsSource}
        aria-invalid={error ? true : undefined}
        aria-describedby={classes(error && `${id}-error`, hint && `${id}-hint`)}
      />
      <div ref={sheet} hidden={showsSource} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
      {error && (
        <small id={`${id}-error`} className="field-error">
          {error}
        </small>
      )}
    </div>
  );
}

export default island(RichTextField, {
  name: 'admin/fields/RichTextField',
  wake: 'visible',
  texts: ['admin-fields.editor'],
});
