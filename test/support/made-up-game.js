/** Seven pits and no store sown, with Mangala's two captures. It has none of the optional content. */
export const madeUp = {
  id: 'sevens',
  name: 'Sevens',
  variant: 'Sevens',
  rowLength: 7,
  seedChoices: [3],
  defaultSeeds: 3,
  ring: { skipsOrigin: true },
  rules: {
    capture: 'even',
    opposite: 'with-seeds',
    emptyRow: 'ends-on-turn',
    leftovers: 'owner',
    majority: 'first',
  },
  houseRules: [],
};
