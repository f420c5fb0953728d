import type { Options } from 'yargs';
import { valueFlags } from './flag.ts';

export const dataFlags: Record<string, Options> = {
  ...valueFlags('Reading', {
    columns: 'Roles in order (user,item,_,rating,time) or by header (user=reviewer,item=asin)',
    separator: 'What divides the fields: any text, tab or blanks (default: found from the file)',
    encoding: 'The text encoding, such as latin1 (default: utf-8)',
    decimal: 'point or comma, where 1,234 could be read either way',
    'date-order': 'dmy or mdy, where 01/02/2024 could be read either way',
    member: 'The file to read in a zip archive',
    sheet: 'The sheet to read in a workbook',
  }),
  'drop-zeros': { type: 'boolean', group: 'Preparing:', describe: 'Take 0 to mean "not rated"' },
  ...valueFlags('Preparing', {
    'min-user-ratings': 'Drop the users with fewer ratings than this',
    'k-core': 'Drop users and items until all that are left have this many ratings',
    scale: 'The scale, as 1..5 (default: the lowest and highest rating)',
    rescale: 'Map the ratings linearly onto this scale',
  }),
};
