// Prefers similar neighbours who have rated much, and turns away those who share too few items.

/** @type {import('sparsecf').Selector} */
export const wellKnown = {
  name: 'well-known',
  parameters: { least: { default: 2 } },
  priority: ({ similarity, otherCount }) => similarity * Math.log(1 + otherCount),
  admits: ({ coItems }, { least }) => coItems >= least,
};
