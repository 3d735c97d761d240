// Summaries of many measurements.

/**
 * @param {number[]} values
 * @param {number} percent
 */
export function percentile(values, percent) {
  if (values.length === 0) throw new Error("nothing was measured");
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

/**
 * @param {number[]} values
 * @param {string} unit
 */
export function spread(values, unit, digits = 0) {
  const [median, high, most] = [50, 95, 100].map((percent) => percentile(values, percent).toFixed(digits));
  return `median ${median} ${unit}, 95th percentile ${high}, most ${most}, of ${values.length}`;
}
