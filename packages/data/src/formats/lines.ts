import { limits } from '../limits.ts';
import { tooLong } from '../reading/read-error.ts';

/** The lines that are not blank, some at a time, with their numbers. */
export async function* linesOf(text: AsyncIterable<string>) {
  let pending = '';
  let position = 1;
  function take(piece: string) {
    const all = piece.split('\n');
    all[0] = pending + all[0];
    pending = all.pop() ?? '';
    const lines: string[] = [];
    const positions: number[] = [];
    for (const line of all) {
      if (line.trim() !== '') {
        lines.push(line);
        positions.push(position);
      }
      position++;
    }
    if (pending.length > limits.rowLength)
      throw tooLong('the line', limits.rowLength, 'character', position);
    return { lines, positions };
  }
  for await (const piece of text) yield take(piece);
  yield take('\n');
}
