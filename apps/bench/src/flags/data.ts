import { valueFlags } from './flag.ts';

export const dataFlags = valueFlags('Reading and preparing', {
  columns: 'Roles in order (user,item,_,rating,time) or by header (user=reviewer,item=asin)',
  encoding: 'The text encoding, such as latin1 (default: utf-8)',
  scale: 'The scale, as 1..5 (default: the lowest and highest rating)',
  rescale: 'Map the ratings linearly onto this scale',
  'min-user-ratings': 'Drop the users with fewer ratings than this',
});
