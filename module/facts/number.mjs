/**
 * A number that someone typed into a sheet or an effect. The core refuses NaN and infinities, so they count as 0.
 * @param {unknown} value
 */
export const numberOf = value => (Number.isFinite(Number(value)) ? Number(value) : 0);
