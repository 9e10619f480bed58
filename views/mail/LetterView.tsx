/** Mail programs know neither style sheets nor custom properties, so every style is inline. */
import type { CSSProperties, ReactElement } from 'react';
import type { Letter, LetterBlock, LetterRow, Letterhead } from '../../src/common/letters';
import { accentShades } from '../../src/ui/accent';

const SERIF = 'Georgia, serif';
const MUTED = '#685a60';
const LINE = '1px solid #ebe2dc';
const PARAGRAPH: CSSProperties = { margin: '0 0 16px', whiteSpace: 'pre-line' };
const TABLE: CSSProperties = {
  margin: '0 0 12px',
  padding: '4px 14px',
  borderRadius: 12,
  background: '#faf6f3',
  fontSize: 15,
};

function Rows({ rows }: { rows: LetterRow[] }): ReactElement {
  const cell = (row: LetterRow): CSSProperties => ({
    padding: '8px 0',
    borderBottom: row === rows.at(-1) ? undefined : LINE,
    fontWeight: row.strong ? 700 : 400,
    verticalAlign: 'top',
  });
  return (
    <table width="100%" cellSpacing={0} style={TABLE}>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            <td style={cell(row)}>{row.label}</td>
            <td
              style={{ ...cell(row), paddingLeft: 16, textAlign: 'right', whiteSpace: 'pre-line' }}
            >
              {row.value}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Block({ block, accent }: { block: LetterBlock; accent: string }): ReactElement {
  const button = {
    display: 'inline-block',
    padding: '12px 24px',
    borderRadius: 24,
    background: accent,
    color: '#fff',
    fontWeight: 600,
    textDecoration: 'none',
  };
  switch (block.kind) {
    case 'paragraph':
      return <p style={PARAGRAPH}>{block.text}</p>;
    case 'note':
      return <p style={{ ...PARAGRAPH, color: MUTED, fontSize: 14 }}>{block.text}</p>;
    case 'subheading':
      return <h2 style={{ margin: '28px 0 8px', font: `600 19px ${SERIF}` }}>{block.text}</h2>;
    case 'rows':
      return <Rows rows={block.rows} />;
    case 'image':
      return (
        <p style={{ ...PARAGRAPH, textAlign: 'center', color: MUTED, fontSize: 14 }}>
          <img src={`cid:${block.cid}`} alt={block.alt} width={block.width} loading="lazy" />
          <br />
          <span aria-hidden="true">{block.alt}</span>
        </p>
      );
    case 'button':
    case 'link':
      return (
        <p style={PARAGRAPH}>
          <a href={block.url} style={block.kind === 'button' ? button : { color: accent }}>
            {block.text}
          </a>
        </p>
      );
  }
}

export function LetterView({ letter, from }: { letter: Letter; from: Letterhead }): ReactElement {
  const accent = accentShades(from.accent).light;
  return (
    <html lang={letter.language}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <title>{letter.subject}</title>
      </head>
      <body style={{ margin: 0, padding: '24px 12px', background: '#f6f0eb', color: '#2b2025' }}>
        <div
          style={{ maxWidth: 560, margin: '0 auto', font: '16px/1.5 system-ui, Arial, sans-serif' }}
        >
          <p style={{ ...PARAGRAPH, textAlign: 'center' }}>
            <a
              href={from.url}
              style={{ color: accent, font: `700 26px ${SERIF}`, textDecoration: 'none' }}
            >
              {from.name}
            </a>
          </p>
          <div style={{ padding: '28px 24px 12px', borderRadius: 16, background: '#fff' }}>
            <h1 style={{ margin: '0 0 16px', font: `600 25px/1.2 ${SERIF}` }}>{letter.heading}</h1>
            {letter.blocks.map((block, index) => (
              <Block key={index} block={block} accent={accent} />
            ))}
          </div>
          <p style={{ color: MUTED, fontSize: 13, textAlign: 'center', whiteSpace: 'pre-line' }}>
            {from.footer.join('\n')}
          </p>
        </div>
      </body>
    </html>
  );
}
