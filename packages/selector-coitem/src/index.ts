import { withCommonParameters } from '@sparsecf/core';

/**
 * Paper 2's selector: those with the most co-rated items come first, and similarity only breaks
 * ties. A similarity from one or two items is mostly chance, however high it is.
 */
export const coItemSelector = withCommonParameters({
  name: 'co-items',
  priority: ({ coItems }) => coItems,
  ignoresCounts: true,
});
