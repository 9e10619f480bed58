/** Lists inside one cell. A backslash makes a separator a part of the value. */

/** The parts keep their backslashes, so that they can be split further. */
export function splitEscaped(text: string, separators: string): string[] {
  const parts: string[] = [];
  let start = 0;
  for (let position = 0; position < text.length; position += 1) {
    if (text[position] === '\\') position += 1;
    else if (separators.includes(text.charAt(position))) {
      parts.push(text.slice(start, position));
      start = position + 1;
    }
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
}

export function splitList(text: string, separators: string): string[] {
  return splitEscaped(text, separators).map((part) => part.replace(/\\([\\|,>])/g, '$1'));
}

export function escapeListValue(value: string, separators: string): string {
  return value.replace(/[\\|,>]/g, (sign) =>
    sign === '\\' || separators.includes(sign) ? `\\${sign}` : sign,
  );
}
