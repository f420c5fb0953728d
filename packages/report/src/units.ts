import { grouped } from './text.ts';

/** Three digits, which is as many as a timing can be trusted for. */
export function seconds(value: number): string {
  return value.toFixed(value < 1 ? 3 : value < 10 ? 2 : 1);
}

export function megabytes(bytes: number): string {
  return `${grouped(bytes / 1e6)} MB`;
}
