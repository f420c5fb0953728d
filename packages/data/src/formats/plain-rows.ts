const LINE_END = 10;

/** Rows that need no parser: ASCII without quotes. */
export interface PlainRows {
  readonly text: string;
  /** The same text, and at least four bytes after it. */
  readonly bytes: DataView;
  /** Cell c, counted through all rows, lies between `marks[c]` and the next mark, without either. */
  readonly marks: Int32Array;
  readonly cells: number;
  /** How many cells each row has, or 0 if they differ. */
  readonly width: number;
  readonly count: number;
  readonly firstLine: number;
}

/** The top bit of each byte that is 0, in a word of four bytes below 128. */
function zeroBytes(word: number): number {
  return ~((word + 0x7f7f7f7f) | 0) & 0x80808080;
}

/** Notes where every separator and line end is, four bytes at a time. Counts the marks and the lines. */
function findMarks(bytes: DataView, length: number, separator: number, marks: Int32Array) {
  const separators = Math.imul(separator, 0x01010101);
  let end = 1;
  let lines = 0;
  for (let at = 0; at < length; at += 4) {
    const word = bytes.getInt32(at, true);
    const lineEnds = zeroBytes(word ^ 0x0a0a0a0a);
    for (let found = lineEnds | zeroBytes(word ^ separators); found !== 0;) {
      const lowest = found & (0 - found);
      marks[end++] = at + 3 - (Math.clz32(lowest) >> 3);
      lines += +((lineEnds & lowest) !== 0);
      found ^= lowest;
    }
  }
  return { cells: end - 1, lines };
}

/** Gives a function that finds the cells of whole lines, if they are plain. They last until its next call. */
export function plainRowFinder(separator: string) {
  let buffer = Buffer.alloc(0);
  let bytes = new DataView(buffer.buffer);
  let marks = new Int32Array(0);

  return (lines: string, firstLine: number): PlainRows | undefined => {
    if (lines === '' || lines.includes('"') || lines.includes('\x7f')) return undefined;
    // Text never holds NUL, so that can stand for a long separator.
    const text = separator.length > 1 ? lines.replaceAll(separator, '\0') : lines;
    const mark = separator.length > 1 ? 0 : separator.charCodeAt(0);
    if (mark >= 127 || separator.includes('\n')) return undefined;
    if (buffer.length < text.length + 8) {
      buffer = Buffer.alloc(2 * text.length + 8);
      bytes = new DataView(buffer.buffer, buffer.byteOffset, buffer.length);
      marks = new Int32Array(buffer.length).fill(-1, 0, 1);
    }
    // Any character beyond ASCII takes more than a byte.
    const length = buffer.write(text);
    if (length !== text.length) return undefined;
    // DEL is in no text here, so the last word is filled with what is no mark.
    bytes.setInt32(length, 0x7f7f7f7f);

    const { cells, lines: count } = findMarks(bytes, length, mark, marks);
    let width = cells % count === 0 ? cells / count : 0;
    for (let last = width; width > 0 && last <= cells; last += width) {
      if (buffer[marks[last]] !== LINE_END) width = 0;
    }
    return { text, bytes, marks, cells, width, count, firstLine };
  };
}
